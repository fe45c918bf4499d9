#include "draw/scene_view.hpp"
#include "runtime/compute/queue.hpp"

namespace sparkfield {
Result<DrawList> SceneView::plan(Picture picture, Visibility& visibility) {
  if (picture.world.compute != nullptr) picture.world.compute->has_lights |= camera.lights != 0;
  const Frustum frustum(camera.view, camera.projection);
  visibility.choose(picture.world, {camera.culls ? &frustum : nullptr, &camera});
  order_.arrange(picture, camera);
  picture.order = &order_;
  const Result<Instances> packed = packer_.pack(picture, buffer_, camera.direction(), FromGpu::left_there);
  if (!packed || !meshes_.place(picture, camera)) return Result<DrawList>::failure(Status::out_of_memory);
  lights_.choose(packed.value, buffer_.data(), camera);
  return {plan_slabs(packed.value)};
}

DrawList SceneView::plan_slabs(const Instances& instances) {
  const std::span<const Batch> batches = instances.batches;
  starts_.resize(std::max(starts_.size(), batches.size()));
  for (std::size_t k = 0; k < batches.size(); ++k) {
    if (batches[k].has(Attribute::order)) order_.sort(batches[k], buffer_.data(), starts_[k]);
  }

  // A host's draws cost more than our own.
  const auto stretches = static_cast<std::uint32_t>(1 + 24 / (1 + order_.slab_count() / 2));
  planner_.begin(instances, camera.direction());
  order_.for_each_slab([&](const Slab& slab, std::span<const PlayOrder::Section> sections) {
    shares_.clear();
    for (const PlayOrder::Section& section : sections) {
      for (std::size_t k = 0; k < batches.size(); ++k) {
        const Batch* const batch = &batches[k];
        if (batch->playing != section.playing) continue;
        const List<std::uint32_t>& starts = starts_[k];
        if (batch->has(Attribute::order)) {
          shares_.push_back({{batch, starts[section.first], starts[section.end]},
                             {batch, starts[section.first_of_layering], starts[section.end]}});
        } else if (section.is_last) {
          // It has one rank, or it is on a GPU and cannot be divided.
          shares_.push_back({{batch, 0, batch->count}, {batch, 0, batch->count}});
        }
      }
    }
    planner_.add(slab, shares_, stretches);
  });
  return planner_.list();
}

}  // namespace sparkfield
