// Puts packed batches in drawing order, as draw calls.
#pragma once

#include "draw/draw_list.hpp"

namespace sparkfield {
class DrawPlanner {
 public:
  // What one slab has of a batch, and what it draws of the materials that are drawn whole.
  struct Share {
    Slice own, whole;
  };

  // All in one slab.
  DrawList plan(const Instances& instances, const Vec3& view_direction);

  // Or slab by slab. Sorted types take turns in at most `stretches` draws.
  void begin(const Instances& instances, const Vec3& view_direction);
  void add(const Slab& slab, std::span<const Share> shares, std::uint32_t stretches);
  DrawList list() const { return {instances_.data, parts_, draws_}; }

 private:
  enum class Stage : std::uint8_t { solid, distortion, paint };

  static Stage stage_of(const Material& material);
  void interleave_rows(std::uint32_t stretches);
  void add_stage(const Share& share, Stage stage);
  void add_draws(std::uint32_t part, const Slice& slice);

  Instances instances_{};
  Vec3 view_direction_{};
  Slab slab_{};
  List<DrawPart> parts_;
  List<DrawCall> draws_;
  List<std::uint32_t> first_parts_;  // By batch.
  List<Share> everything_;
  List<Slice> sorted_, sorted_rows_;  // The second are on a compute device.
};

}  // namespace sparkfield
