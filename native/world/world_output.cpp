// The calls of a World that give its particles out.
#include "world/world.hpp"

namespace sparkfield {

Result<Instances> World::pack(const Vec3& view_direction, FromGpu from_gpu, const Frustum* frustum) {
  Result<Instances> packed;
  const Status status = look(is_within(view_direction, limits::magnitude), [&](WorldContext& world) {
    output_.visibility.choose(world, {frustum});
    packed =
        output_.packer.pack({world, output_.visibility, state_.clock.lag(), from_gpu == FromGpu::left_there},
                            output_.buffer, view_direction, from_gpu);
  });
  return status == Status::ok ? std::move(packed) : Result<Instances>::failure(status);
}

Result<Instances> World::pack(const Vec3& view_direction) {
  return pack(view_direction, FromGpu::fetched, nullptr);
}

Result<DrawList> World::draw_list(const Vec3& view_direction, const Frustum* frustum) {
  const Result<Instances> packed = pack(view_direction, FromGpu::left_there, frustum);
  if (!packed) return Result<DrawList>::failure(packed.status);
  return {output_.planner.plan(packed.value, view_direction)};
}

Result<DrawList> World::draw_list(SceneView& view) {
  Result<DrawList> list;
  const Status status = look(true, [&](WorldContext& world) {
    list = view.plan({world, output_.visibility, state_.clock.lag(), true}, output_.visibility);
  });
  return status == Status::ok ? std::move(list) : Result<DrawList>::failure(status);
}

Result<Reading> World::read(ReadOptions options) {
  Result<Reading> reading;
  const Status status = look(true, [&](WorldContext& world) {
    output_.visibility.choose(world, {});
    reading = output_.reader.read({world, output_.visibility, options.interpolate ? state_.clock.lag() : 0},
                                  output_.buffer, options);
  });
  return status == Status::ok ? std::move(reading) : Result<Reading>::failure(status);
}

std::span<const Reading::Group> World::count_by_kind() {
  WorldContext world = context();
  return output_.reader.count(world);
}

Result<Box> World::bounds(PlayId id) {
  Result<Box> found;
  const Status status = look(true, [&](WorldContext& world) {
    if (PlayingEffect* const playing = world.effects.find(id))
      found = output_.visibility.bounds(world, *playing, slot_of(id));
  });
  return status == Status::ok ? std::move(found) : Result<Box>::failure(status);
}

Result<Box> World::reach() {
  Result<Box> found;
  const Status status = look(true, [&](WorldContext& world) { found = output_.visibility.reach(world); });
  return status == Status::ok ? std::move(found) : Result<Box>::failure(status);
}

}  // namespace sparkfield
