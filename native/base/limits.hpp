// Far above real use. They bound the work of a step, and keep products of two values finite.
#pragma once

#include <cstddef>
#include <span>

namespace sparkfield {
namespace limits {

inline constexpr float magnitude = 1e6F;  // Of any length, speed, acceleration or time.
inline constexpr float births = 1e12F;    // Of a rate or a count.
inline constexpr float shortest_time = 1e-6F;
inline constexpr float shortest_repeat = 1e-3F;

inline constexpr std::size_t particle_types = 256;
inline constexpr std::size_t params = 64;
inline constexpr std::size_t list_numbers = 1024;  // In all the lists of an effect's parameters,
inline constexpr std::size_t all_list_numbers = std::size_t{2048} * 2048;  // and in those of all its plays.
inline constexpr std::size_t images = 8;
inline constexpr std::size_t paths = 8;
inline constexpr std::size_t target_boxes = 16;
inline constexpr std::size_t image_side = 1024;  // In pixels. The host scales a larger one down.
inline constexpr std::size_t meshes = 8;         // In a pick.
inline constexpr float distortion = 0.25F;       // Of the picture's height.
inline constexpr std::size_t forces = 32;        // For one type; colliders likewise.
inline constexpr std::size_t emissions = 16;     // For one type.
inline constexpr std::size_t keys = 64;          // Of a curve, or options of a pick.
inline constexpr std::size_t nesting = 8;        // Of values in values.
inline constexpr std::size_t points = 100000;
inline constexpr std::size_t morph_points = 1000000;
inline constexpr std::size_t generations = 1000;
inline constexpr std::size_t trail_points = 32;
inline constexpr std::size_t links = 64;            // Of one particle.
inline constexpr std::size_t neighbor_types = 16;   // In one list.
inline constexpr std::size_t neighbor_passes = 31;  // In one step.
inline constexpr std::size_t neighbor_planes =
    250;  // The numbers of a particle that those passes hold at a time.
inline constexpr std::size_t custom_components = 64;
inline constexpr std::size_t name_length = 64;       // Characters, in a file.
inline constexpr std::size_t formula_length = 4096;  // Characters.
inline constexpr std::size_t formula_depth = 64;     // Of brackets, calls and signs.
inline constexpr std::size_t formula_nodes = 20000;  // Operations, once functions are written out.
inline constexpr std::size_t effect_formula_nodes = 500000;
inline constexpr std::size_t variables = 32;         // For one type.
inline constexpr std::size_t emit_variables = 1024;  // Of different names in an effect, that `emit` can set.
inline constexpr std::size_t assignments = 64;       // In one list.

inline constexpr std::size_t capacity = 16000000;
inline constexpr std::size_t plays = 65535;   // Of one effect at a time.
inline constexpr std::size_t effects = 1024;  // Playing in one world at a time.
inline constexpr std::size_t world_colliders = 65535;
inline constexpr std::size_t triangles = 2000000;  // Of a collider, or of a mesh that emits.
inline constexpr std::size_t layers = 32;
inline constexpr float step = 1;      // Seconds.
inline constexpr float prewarm = 60;  // Seconds.
inline constexpr float time_scale = 16;
inline constexpr float scale = 1e4F;  // Of a play, up or down.

}  // namespace limits

// False for NaN.
inline bool is_within(std::span<const float> numbers, float magnitude) {
  for (const float number : numbers) {
    if (!(number >= -magnitude && number <= magnitude)) return false;
  }
  return true;
}

}  // namespace sparkfield
