// The systems that shade, each of which records its part of a material. materials.cpp has their order.
#pragma once

#include "compiler/shading/choice.hpp"

namespace sparkfield::shading {

inline constexpr std::uint32_t strip_steps = 3;  // Straight parts between two points of a strip.

// How much farther than its radius a particle reaches for others to melt with.
inline constexpr float melting_reach = 2;

// What a particle is like at one vertex, before its shape is known.
struct Traits {
  Number radius;  // In view space.
  Color tint;     // sRGB, with straight alpha.
  Number erosion, intensity;
};

// What a form gives. All is in view space.
struct Corner {
  Number3 position;
  Truth is_hidden{};
  Traits traits;
  Number coverage = 1;  // Below 1 where it is drawn wider than it is, so as not to slip between pixels.
  // A sprite's own axes, with z toward the viewer. Of a strip, x is across it. Of a mesh, z is its normal.
  Basis axes;
  // These two are of the pixel.
  Number2 point;       // From -1 to 1 across the shape, y up.
  Number2 in_picture;  // From 0 to 1, from the top left.
};

// A pixel on its way to the target.
struct Paint {
  Number3 color{1, 1, 1};  // In the target's space.
  Number cover = 1;        // How much of the pixel its shape takes.
  Number heat{};           // How far a glow's core burns toward white.
};

// The slots of shader::Surface.
using Shaded = std::array<Number, shader::Surface::count>;

Number age_of(ShaderBuilder& s);
// Of the particle, or of the next in its ribbon.
Traits traits_of(ShaderBuilder& s, const Choice& choice, Number phase, int shift = 0);
// The colour in the target's space, with its flicker and its intensity. `own` multiplies it in sRGB.
Color tint_of(ShaderBuilder& s, const Corner& corner, const Color& own, Number intensity);

// The axes that its facing, and then its `turn`, give a sprite or a mesh.
Basis oriented_axes(ShaderBuilder& s);
Basis posed(ShaderBuilder& s, Basis axes, const Number3& center);
// Turns two axes by an angle, from the first toward the second.
void turn_in_plane(Number3& first, Number3& second, Number sine, Number cosine);
Basis tumbled(ShaderBuilder& s, const Basis& axes);
// Multiplies its size along each axis.
Number3 scale_of(ShaderBuilder& s);
Number3 pivot_of(ShaderBuilder& s);

Corner sprite_corner(ShaderBuilder& s, const Choice& choice);
Corner strip_corner(ShaderBuilder& s, const Choice& choice);
Corner mesh_corner(ShaderBuilder& s, const Choice& choice);
Corner line_corner(ShaderBuilder& s, const Choice& choice);
Corner screen_corner(ShaderBuilder& s, const Choice& choice);

// How much of a pixel lies where a distance is negative.
Number inside(Number distance, Number pixel);
Paint paint_sprite(ShaderBuilder& s, const Choice& choice, const Corner& corner, const Number3& tint);
// Where a pixel is in its picture once that has scrolled.
Number2 scrolled(ShaderBuilder& s, const Corner& corner);
// That place within the picture, where it repeats.
Number2 on_picture(const ShaderBuilder& s, Number2 place);
// The column and the row of its picture, or of the frame after that. The third is the way to that frame.
struct Cells {
  Number2 now, next;
  Number share;
};
Cells cells_of(ShaderBuilder& s, const Choice& choice);
// sRGB, with straight alpha.
Color read_picture(ShaderBuilder& s, const Choice& choice, const Corner& corner);
// Likewise, of a picture that is a frame of its texture, as a host's is.
Color read_frame(ShaderBuilder& s, std::uint32_t texture, Number picture, Number2 cell, Number2 in_cell,
                 const program::Slopes& slopes);

// A mesh's pixel: the share of it that its edges leave, and whether it is on the hidden inside.
Number mesh_cover(ShaderBuilder& s, const Corner& corner);
Truth is_inside_of_mesh(ShaderBuilder& s, const Corner& corner);
// Whether a mesh shows its outside alone.
bool is_closed(const ShaderBuilder& s);
// The share of a pixel that erosion leaves.
Number uneaten(ShaderBuilder& s, const Corner& corner, Number cover);
// The unit normal, on the viewer's side. A sprite with no map is taken for a ball, and a strip for a tube.
// `axes` are the corner's, in the space that is wanted.
Number3 normal_of(ShaderBuilder& s, const Corner& corner, const Basis& axes);
struct Lit {
  Number3 light{1, 1, 1};  // Multiplies the colour, unless the host lights it by the other two.
  Number3 normal{};
  Number translucency{};
};
Lit light_on(ShaderBuilder& s, const Corner& corner, Number cover);
Paint apply_shades(ShaderBuilder& s, const Corner& corner, const Paint& paint);
// How far behind a pixel a texture of depths is.
Number clearance(ShaderBuilder& s, MaterialTexture::Source depths, const Number3& point);
// Multiplies the opacity.
Number soft_fade(ShaderBuilder& s, const Corner& corner);
// A pixel of one of the steps of a surface.
Shaded melted(ShaderBuilder& s, const Corner& corner, const Color& tint);
// A pixel of its last step.
Shaded composite(ShaderBuilder& s, const Corner& corner);
// A value of the kind's graph that may read the names of a pixel.
Number at_pixel(ShaderBuilder& s, const Corner& corner, Number value);

// 0 for light, and 1 for what covers.
Number matter_of(ShaderBuilder& s);
// What is written to the target, premultiplied, from the slots of shader::Surface.
Color blended(ShaderBuilder& s);

}  // namespace sparkfield::shading
