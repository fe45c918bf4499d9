#include "runtime/compute/ledger.hpp"

#include "runtime/playing_effect.hpp"
#include "runtime/world_context.hpp"

namespace sparkfield::compute {
namespace {

// Where the words of a ledger stand on the device: a heading, and for each slot its play's and its kinds'.
namespace at {
enum : std::uint8_t { slots, born, dropped, heading = 4 };
enum : std::uint8_t { lingering, refills, extent = 8, play = 20 };
enum : std::uint8_t { live, added, kind = 4 };
}  // namespace at

// A device finds the highest of whole numbers that rise with the floats. A low side is negated first.
Box box_at(const std::uint32_t* keys) {
  if (keys[0] == 0) return {};
  const auto side = [&](std::size_t k) {
    return std::bit_cast<float>(keys[k] >> 31U != 0 ? keys[k] << 1U >> 1U : ~keys[k]);
  };
  return {-vector_of(side(0), side(1), side(2)), vector_of(side(3), side(4), side(5))};
}

}  // namespace

void Ledger::cover(std::size_t slots) {
  plays_.resize(std::max(plays_.size(), slots));
  entries_.resize(plays_.size() * by_kind_.size());
}

std::uint32_t Ledger::set_count(std::size_t slot, std::size_t kind, std::uint32_t count) {
  const std::uint32_t change = count - std::exchange(entries_[slot * by_kind_.size() + kind].count, count);
  by_kind_[kind] += change;
  return change;
}

void Ledger::set_lingering(PlayingEffect& playing, std::size_t slot, std::uint32_t count) {
  const std::uint32_t before = std::exchange(plays_[slot].lingering, count);
  if (before == count) return;
  playing.plays[slot].dead_trails += count - before;
  playing.plays.check_later(slot);
}

void Ledger::count_upload(std::size_t slot, std::size_t kind) {
  ++entries_[slot * by_kind_.size() + kind].sent;
  set_count(slot, kind, count(slot, kind) + 1);
}

// A stopped play may have had births that are not reported yet, so it is held open until the next report.
void Ledger::end(PlayingEffect& playing, std::size_t slot, bool endless_only, std::uint32_t ticket) {
  for (const Kind& kind : playing.effect->kinds) {
    if (kind.is_endless || !endless_only) set_count(slot, kind.index, 0);
  }
  set_lingering(playing, slot, endless_only ? lingering(slot) + 1 : 0);
  plays_[slot].ended_in = ticket;
  if (!endless_only) plays_[slot] = {ticket, ticket};
}

void Ledger::read(WorldContext& world, PlayingEffect& playing, std::span<const std::uint32_t> words,
                  std::uint32_t ticket) {
  const std::size_t pitch = at::play + at::kind * by_kind_.size();
  const std::uint32_t born = words[at::born] - std::exchange(born_, words[at::born]);
  const double dropped = words[at::dropped] + 0x1p32 * words[at::dropped + 1];
  std::uint32_t died = born;
  for (const std::size_t slot : playing.plays.taken()) {
    if (slot >= std::min<std::size_t>(slots(), words[at::slots]) || plays_[slot].ended_in > ticket) continue;
    const std::uint32_t* const play = &words[at::heading + slot * pitch];
    for (const Kind& kind : playing.effect->kinds) {
      const std::uint32_t* const entry = play + at::play + at::kind * kind.index;
      const std::uint32_t on_the_way = entries_[slot * by_kind_.size() + kind.index].sent - entry[at::added];
      const std::uint32_t change = set_count(slot, kind.index, entry[at::live] + on_the_way);
      if (change != 0) playing.plays.count_deaths(slot, kind, 0 - change);
      died -= change;
    }
    set_lingering(playing, slot, play[at::lingering]);
    plays_[slot].refills = play[at::refills];
    const bool is_over = playing.plays.counts().of_play(slot) == 0;
    plays_[slot].extent =
        is_over ? Extent{} : Extent{box_at(play + at::extent), box_at(play + at::extent + 6)};
  }
  world.budget.count_births(born);
  // Births in a play that was passed over count as deaths, until the next report.
  if (static_cast<std::int32_t>(died) >= 0) {
    world.budget.count_deaths(died);
  } else {
    world.budget.take_back_deaths(0 - died);
  }
  world.budget.count_dropped(dropped - std::exchange(dropped_, dropped));
}

void Ledger::write_off(WorldContext& world, PlayingEffect& playing) {
  for (std::size_t slot = 0; slot < slots(); ++slot) {
    for (const Kind& kind : playing.effect->kinds) {
      const std::uint32_t lost = count(slot, kind.index);
      if (lost == 0) continue;
      playing.plays.count_deaths(slot, kind, lost);
      world.budget.count_deaths(lost);
    }
    set_lingering(playing, slot, 0);
  }
  *this = Ledger(by_kind_.size());
}

}  // namespace sparkfield::compute
