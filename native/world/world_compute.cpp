// The calls of a World on its compute device.
#include "runtime/prewarm.hpp"
#include "world/world.hpp"

namespace sparkfield {

Status World::set_compute(std::unique_ptr<compute::Device> device) {
  return change(true, [&](WorldContext& world) {
    compute_ = device ? std::make_unique<compute::Queue>(std::move(device)) : nullptr;
    world.compute = compute_.get();
    for (PlayingEffect* playing : world.effects.all()) {
      if (playing->computed.number() == 0) continue;
      playing->computed.write_off(world, *playing);
      for (const std::size_t slot : playing->plays.taken()) {
        if (playing->effect->is_endless && !playing->plays[slot].is_finished &&
            !playing->plays[slot].has_ended(true))
          sparkfield::seek(world, *playing, slot, 0, prewarm_step());
      }
      playing->close_empty_plays(world);
    }
    world.effects.drop_idle();
  });
}

Status World::take_report(const compute::Report& report) {
  return change(compute_ != nullptr, [&](WorldContext& world) {
    for (PlayingEffect* playing : world.effects.all()) {
      playing->computed.read(world, *playing, report, false);
      playing->close_empty_plays(world);
    }
    world.effects.drop_idle();
  });
}

std::uint32_t World::download() {
  std::uint32_t ticket = 0;
  (void)look(compute_ != nullptr, [&](WorldContext& world) { ticket = compute_->download(world); });
  return ticket;
}

// Its plays that turn out to have finished do so after a restore.
Status World::complete(Snapshot& snapshot, const compute::Report& report) {
  if (snapshot.owner_ != this) return Status::invalid_argument;
  std::swap(state_, snapshot.state_);
  const Status status = look(true, [&](WorldContext& world) {
    for (PlayingEffect* playing : world.effects.all()) playing->computed.read(world, *playing, report, true);
  });
  std::swap(state_, snapshot.state_);
  return status;
}

Result<Reading> World::read(Snapshot& snapshot, ReadOptions options) {
  if (snapshot.owner_ != this) return Result<Reading>::failure(Status::invalid_argument);
  std::swap(state_, snapshot.state_);
  Result<Reading> reading = read(options);
  std::swap(state_, snapshot.state_);
  return reading;
}

}  // namespace sparkfield
