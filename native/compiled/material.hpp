// All that drawing needs to know of a look.
#pragma once

#include <algorithm>
#include <string>

#include "base/list.hpp"
#include "compiled/attribute.hpp"
#include "compiled/bitmap.hpp"
#include "compiled/blend.hpp"
#include "compiled/shader_slots.hpp"
#include "math/arrays.hpp"
#include "program/code.hpp"

namespace sparkfield {

// The normal may have any length.
struct MeshVertex {
  Vec3 position;
  float u;
  Vec3 normal;
  float v;
};

// One vertex attribute of a material's shader.
struct MaterialInput {
  Attribute attribute{};
  // It is that of so many particles later, or of so many points if the attribute is of points.
  std::int8_t shift = 0;
  bool is_of_mesh = false;  // In place of those: it is vector `shift` of a MeshVertex.

  bool operator==(const MaterialInput&) const = default;
};

// Every WebGL2 device takes a texture this wide.
inline constexpr std::size_t table_width = 2048;

struct MaterialTexture {
  enum class Source : std::uint8_t {
    picture,  // One that the host hands over.
    bitmap,
    lists,      // DrawPart::lists: whole numbers, `table_width` to a row.
    instances,  // DrawList::instances, as whole numbers. See host_source.hpp.
    // The rest are of the viewport: the picture so far, and the targets of these roles.
    scene_depth,
    scene_color,
    front,
    body,
    relief,
  };

  Source source = Source::picture;
  std::uint32_t number = 0;    // The host's, for a picture.
  std::uint32_t pictures = 0;  // How many frames its shader::Sheet has. With none, it has no heading either.
  std::shared_ptr<const Bitmap> bitmap{};

  bool operator==(const MaterialTexture&) const = default;
  bool is_of_screen() const { return source >= Source::scene_depth; }
  bool is_depth() const { return source == Source::scene_depth || source == Source::front; }
  std::size_t sheet_size() const {
    return pictures == 0 ? 0 : shader::Sheet::heading_size + pictures * shader::Sheet::frame_size;
  }
};

// What stays the same from one draw call of a sprite, a strip, a mesh or a line to the next.
struct Material {
  // An instance of a strip is the piece between two of its points. The last is one triangle over the whole
  // viewport, whose corners are in clip space.
  enum class Form : std::uint8_t { sprite, strip, mesh, line, screen };
  enum class Role : std::uint8_t {
    paint,
    // Adds up how far to shift what is behind it: right, up, left and down, each from 0 to 1 for up to
    // `limits::distortion` of the picture's height.
    shift,
    // The steps of a Look::surface, in order. The first three go to targets of their own, and the last puts
    // them into the picture. compiler/shading/melting.cpp says what they write.
    front,
    body,
    relief,
    composite,
  };
  // What every WebGL2 device takes. The indices of the vertex and the instance count as attributes.
  static constexpr std::size_t most_inputs = 16;
  static constexpr std::size_t most_textures = 12;

  std::uint32_t key = 0;  // Never reused, so what is made from a material can be cached by it.
  Form form = Form::sprite;
  std::uint32_t vertices = 4;  // Of an instance: a mesh's triangles, or else one strip of them.
  List<MeshVertex> mesh{};
  std::string host_mesh{};  // The name of a host's own mesh, which `mesh` only stands in for.

  // Over the slots of shader_slots.hpp. They hold none of the look's numbers, so looks of one structure share
  // a linked program. material_source.hpp writes them out.
  program::Code vertex{}, surface{}, blending{};
  List<MaterialInput> inputs{};  // By location.
  std::uint32_t varyings = 0;    // Vectors of four.
  List<std::uint32_t> numbers{};
  List<MaterialTexture> textures{};

  Blend blend = Blend::alpha;
  bool writes_depth = false;
  Role role = Role::paint;
  bool is_lit = false;
  std::uint32_t mesh_option = 0;  // In a pick.

  bool melts() const { return role >= Role::front; }
  bool reads(program::Slot slot) const {
    return std::ranges::find(vertex.planes, slot) != vertex.planes.end();
  }
  std::size_t sheets_size() const {
    std::size_t size = 0;
    for (const MaterialTexture& texture : textures) size += texture.sheet_size();
    return size;
  }
};

// The part of a size and a colour that follows from the phase of life alone, for renderers that run no
// programs. It is sampled evenly from phase 0 to phase 1, both included.
struct Curves {
  static constexpr std::size_t samples = 256;
  List<float> size;
  List<Rgba> color;

  bool fades_out() const { return size.back() == 0 || color.back()[3] == 0; }
};

// What one particle gives a host's scene, at full colour and opacity. It gives none if the range is 0.
struct PointLight {
  float intensity = 0, range = 0;
};

// One array of instances, and how it is drawn.
struct Drawable {
  Widths widths{};  // Of what is packed while no play is scaled or faded.
  Curves curves{};
  Blend blend = Blend::alpha;
  bool is_solid = false;
  bool is_sorted = false;  // From far to near.
  bool is_newest_behind = false;
  std::uint32_t strip_points = 0;  // Of each particle: those of its trail, or 1 in a ribbon.
  PointLight point_light{};
  List<Material> materials{};  // In drawing order.

  bool packs(Attribute attribute) const { return widths[static_cast<std::size_t>(attribute)] != 0; }
  bool has_host_mesh() const {
    return std::ranges::any_of(materials, [](const Material& m) { return !m.host_mesh.empty(); });
  }
  bool is_ribbon() const { return packs(Attribute::ribbon_id); }
};

}  // namespace sparkfield
