// All that drawing needs to know of a look.
#pragma once

#include <optional>
#include <string>

#include "base/list.hpp"
#include "compiled/attribute.hpp"
#include "math/arrays.hpp"

namespace sparkfield {

// As Look::Blend. A mixture covers by its alpha, and adds the rest of its colour.
enum class Blend : std::uint8_t { alpha, add, multiply, screen, mixed };

// The normal may have any length.
struct MeshVertex {
  Vec3 position;
  float u;
  Vec3 normal;
  float v;
};

// What stays the same from one draw call of a sprite, a strip, a mesh or a line to the next.
struct Material {
  // Each has a vertex shader of its own. An instance of a strip is the piece between two of its points.
  enum class Form : std::uint8_t { sprite, strip, mesh, line };

  std::uint32_t key = 0;  // Never reused, so what is made from a material can be cached by it.
  Form form = Form::sprite;
  std::uint32_t vertices = 4;  // Of an instance: a mesh's triangles, or else one strip of them.
  List<MeshVertex> mesh{};

  // GLSL that holds none of the look's numbers, so looks of one structure share a linked program.
  std::string constants{}, vertex_functions{};
  bool is_styled = false;          // It needs shaders/style.glsl, whatever the scene.
  bool reads_scene_depth = false;  // Where there is one.
  List<std::uint32_t> uniforms{};  // Its part of the block in shaders/draw.glsl.

  std::optional<std::uint32_t> image{};  // The host's number for its texture.
  std::uint32_t pictures = 1;            // In that texture, at most.
  Blend blend = Blend::alpha;
  bool writes_depth = false;
};

// The part of a size and a colour that follows from the phase of life alone, for renderers that run no
// programs. It is sampled evenly from phase 0 to phase 1, both included.
struct Curves {
  static constexpr std::size_t samples = 256;
  List<float> size;
  List<Rgba> color;
};

// One array of instances, and how it is drawn.
struct Drawable {
  Widths widths{};  // Of what is packed while no play is scaled.
  Curves curves{};
  Blend blend = Blend::alpha;
  bool is_solid = false;
  bool is_sorted = false;  // From far to near.
  bool is_newest_behind = false;
  std::uint32_t strip_points = 0;  // Of each particle: those of its trail, or 1 in a ribbon.
  List<Material> materials{};      // In drawing order.

  bool packs(Attribute attribute) const { return widths[static_cast<std::size_t>(attribute)] != 0; }
  bool is_ribbon() const { return packs(Attribute::ribbon_id); }
};

}  // namespace sparkfield
