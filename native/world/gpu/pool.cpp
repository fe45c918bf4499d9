#include "world/gpu/pool.hpp"

#include "ecs/memory.hpp"
#include "systems/tile.hpp"

namespace sparkfield::gpu {
namespace {

// Records cross in pieces of this many, so that what holds them on the way stays small.
constexpr std::uint32_t piece = 32768;

float* plane_of(const Rows& rows, Slot slot) { return rows.plane(bank_of(slot), index_in_bank(slot)); }

}  // namespace

bool Pool::take(const Rows& rows, const float* steps_dead, Newcomers newcomers, std::uint64_t& serial) {
  float* const out = records != nullptr && ledger.can_grow() ? records->append(rows.count) : nullptr;
  if (out == nullptr) return false;
  const std::size_t stride = words();
  for (std::size_t next = 0; next < stride; next += 4) {
    // The last four words may overlap the four before.
    const std::size_t word = std::min(next, stride - 4);
    std::array<const float*, 4> in{};
    for (std::size_t k = 0; k < 4; ++k)
      in[k] = word + k + 1 == stride ? steps_dead : plane_of(rows, passes->planes[word + k]);
    each_vector(
        rows.count, [=](std::size_t i) __attribute__((always_inline)) {
          store_records(out + i * stride + word, stride, load(in[0] + i), load(in[1] + i), load(in[2] + i),
                        load(in[3] + i));
        });
  }

  std::array<float, tile_size> seconds_left;
  const float* const age = rows.plane(component::age);
  const float* const life = rows.plane(component::life);
  const float* const end = life != nullptr ? life : age;
  each_vector(rows.count, [&](std::size_t i) {
    const Float4 left = max(0, load(end + i) * (1 / life_margin) - load(age + i));
    store(&seconds_left[i], select(Float4(0) < load(steps_dead + i), Float4(-1), left));
  });
  newcomers.seconds_left = seconds_left.data();
  newcomers.is_endless = life == nullptr;
  newcomers.count = rows.count;
  newcomers.plays = sparkfield::words(rows.plane(component::play));
  ledger.add(newcomers, serial);
  return true;
}

bool Pool::save() {
  if (records == nullptr) return true;
  const std::size_t size = ledger.stored() * words();
  if (std::uint64_t{ledger.stored()} * words() > PTRDIFF_MAX / sizeof(float) ||
      !has_room(size * sizeof(float)))
    return false;
  saved = List<float>(size, 2);  // Records that are lost read as dead.
  if (size != 0) records->read({0, ledger.stored()}, saved.data());
  records = nullptr;
  return true;
}

bool Pool::upload() {
  for (std::uint32_t first = 0; first < ledger.stored(); first += piece) {
    const std::uint32_t count = std::min(piece, ledger.stored() - first);
    float* const out = records->append(count);
    if (out == nullptr) return false;
    std::copy_n(&saved[first * words()], count * words(), out);
  }
  saved = List<float>();
  return true;
}

bool Pool::fetch(ParticleSet& set, const Layout& layout, const Run& like, std::span<std::uint32_t> unfetched,
                 std::uint32_t& serial) const {
  const std::size_t stride = words();
  const Cohort* cohort = ledger.cohorts().data();
  std::uint32_t cohort_end = 0;
  List<float> read;
  List<std::uint32_t> living;
  for (std::uint32_t first = 0; first < ledger.stored(); first += piece) {
    const std::uint32_t count = std::min(piece, ledger.stored() - first);
    if (!has_room(count * (stride + 1) * sizeof(float))) return false;
    if (records != nullptr) {
      read.resize(count * stride);
      if (!records->read({first, count}, read.data())) break;
    }
    const float* const in = records != nullptr ? read.data() : &saved[first * stride];

    // The ledger has the last word on how many live, where rounding has it a step apart from the GPU.
    living.clear();
    for (std::uint32_t i = 0; i < count; ++i) {
      if (first + i == cohort_end) cohort_end += (first + i == 0 ? cohort : ++cohort)->stored;
      std::uint32_t& left = unfetched[cohort - ledger.cohorts().data()];
      if (left == 0 || in[(i + 1) * stride - 1] != 0) continue;
      --left;
      living.push_back(i);
    }
    for (std::span<const std::uint32_t> rest = living; !rest.empty();) {
      const Rows rows = set.add(layout, like, static_cast<std::uint32_t>(rest.size()));
      if (rows.count == 0) return false;
      for (std::size_t word = 0; word + 1 < stride; ++word) {
        Word* const out = sparkfield::words(plane_of(rows, passes->planes[word]));
        for (std::uint32_t i = 0; i < rows.count; ++i)
          out[i] = sparkfield::words(in)[rest[i] * stride + word];
      }
      Word* const serials = sparkfield::words(rows.plane(component::serial));
      for (std::uint32_t i = 0; i < rows.count && serials != nullptr; ++i) serials[i] = serial++;
      rest = rest.subspan(rows.count);
    }
  }
  return true;
}

}  // namespace sparkfield::gpu
