#include "runtime/spawn/mesh_births.hpp"

namespace sparkfield {
namespace {

Float4 placed(const Pose& pose, Float4 point) {
  return vector_of(pose[0], pose[1], pose[2]) + turned(point * pose[field::scale], load(&pose[field::turn]));
}

// One that lies in its play's space has the play's motion.
MeshEmitter::Sample in_world(MeshEmitter::Sample sample, const PlayTable& plays, std::size_t slot, float dt) {
  const Pose now = plays.pose(slot);
  const auto jump = [&](std::size_t axis) { return plays.get(field::jump + axis, slot); };
  const Float4 before =
      placed(plays.pose(slot, field::old_placement), sample.position) + vector_of(jump(0), jump(1), jump(2));
  const Float4 position = placed(now, sample.position);
  return {position, turned(sample.normal, load(&now[field::turn])), dt > 0 ? (position - before) / dt : 0,
          sample.color};
}

}  // namespace

bool sample_meshes(const PoolContext& context, const Tile& newborn) {
  const Step& step = context.world.step;
  const Word* const slots = newborn.play_slots();
  const Word* const keys = words(newborn.plane(work::key));
  const float* const lived = newborn.plane(work::dt);
  float* const planes = newborn.plane(work::on_mesh);
  for (std::uint32_t first = 0, end = 0; first < newborn.rows.count; first = end) {
    while (end < newborn.rows.count && slots[end] == slots[first]) ++end;
    MeshEmitter* const mesh = context.plays().mesh(slots[first]);
    if (mesh != nullptr && !mesh->prepare(end - first, step.time)) return false;
    for (std::uint32_t i = first; i < end; ++i) {
      MeshEmitter::Sample sample =
          mesh != nullptr ? mesh->sample(keys[i]) : MeshEmitter::Sample{0, vector_of(0, 1, 0), 0, ~0U};
      if (mesh == nullptr || !mesh->is_posed()) sample = in_world(sample, newborn.plays, slots[i], step.dt);
      float* at = planes + i;
      // One in local space is born where the mesh is, and moves with the play from there.
      const float earlier = newborn.kind.is_local ? 0 : lived[i];
      for (const Float4 vector :
           {sample.position - sample.velocity * earlier, sample.normal, sample.velocity}) {
        for (std::size_t axis = 0; axis < 3; ++axis, at += Workspace::pitch) *at = vector.raw[axis];
      }
      *words(at) = sample.color;
    }
  }
  return true;
}

}  // namespace sparkfield
