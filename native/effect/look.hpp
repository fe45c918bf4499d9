#pragma once

#include "effect/linking.hpp"
#include "effect/look_parts.hpp"
#include "effect/mesh.hpp"
#include "effect/ribbon.hpp"

namespace sparkfield {

struct Look {
  // A file gives the last of each of these as a value, in place of a name.
  enum class Blend : std::uint8_t { alpha, add, multiply, screen, mixed };
  enum class Facing : std::uint8_t { camera, up, upright, velocity, normal, direction };
  using Sprite = sparkfield::Sprite;
  static constexpr std::size_t most_ramp_colors = 16;

  Value size = 0.2F;
  Value color = 1;
  Value opacity = 1;
  Value rotation{};
  Value spin{};
  Blend blend = Blend::alpha;
  Sprite sprite = Sprite::glow;
  std::uint32_t image = 0;  // The host's number for the texture of Sprite::image.
  Facing facing = Facing::camera;
  Value intensity = 1;
  Value aspect = 1;
  Value stretch{};
  float tumble = 0;
  bool sort = false;
  Flicker flicker{.amount = 0};
  Flipbook flipbook{};
  std::optional<Trail> trail{};

  std::uint32_t sides = 3;  // Of Sprite::polygon.
  // Each particle takes one of these, if there are any. `sprite` then says only what their pictures are.
  std::vector<SpriteOption> picks{};
  Value picks_used{};         // How many of the first ones, if not all.
  Value mixture = 1;          // Of Blend::mixed.
  Vector direction{0, 0, 1};  // Of Facing::direction.
  Value width = 1, height = 1, depth = 1;
  std::optional<Vector> turn{}, turn_rate{}, pivot{}, scroll{}, distortion{};
  bool newest_behind = false;
  std::vector<float> ramp{};  // RGBA.
  std::optional<Erosion> erosion{};
  std::optional<Light> light{};
  std::optional<Shine> point_light{};
  std::optional<Soft> soft{};
  std::optional<Melt> surface{};
  std::optional<Mesh> mesh{};
  std::vector<Mesh> other_meshes{};  // Each particle takes `mesh` or one of these.
  std::optional<Ribbon> ribbon{};
  std::optional<Linking> links{};

  // Whether it shows which way it last moved, even at rest.
  bool has_heading() const { return !stretch.is(0) || facing == Facing::velocity; }
  bool is_solid() const { return mesh && mesh->solid && blend == Blend::alpha; }
  std::size_t mesh_count() const { return mesh ? 1 + other_meshes.size() : 0; }
  const Mesh& mesh_at(std::size_t option) const { return option == 0 ? *mesh : other_meshes[option - 1]; }
  // Its trail or its ribbon. Null if it has neither.
  const Trail* strip() const { return trail ? &*trail : ribbon ? &*ribbon : nullptr; }

  void describe(Fields& f) {
    f.title("Look", "How a particle is drawn.");
    f.value("size", size, rule::size, "Its width, in world units.");
    f.value("color", color, rule::color, "Its colour, which multiplies the sprite.");
    f.value("opacity", opacity, rule::share, "Multiplies the alpha of its colour.");
    describe_blend(f);
    f.choice("sprite", sprite, sprite_choices,
             About("The picture that it is drawn with. With `none`, only its trail or ribbon is drawn.")
                 .written_as("Sprite"));
    f.whole("image", image, 0, UINT32_MAX, not_in_files);
    f.whole("sides", sides, 3, most_sides, not_in_files);
    f.list("picks", picks, limits::keys);
    if (!describing) f.value("picksUsed", picks_used, {0, limits::keys}, not_in_files);
    f.value("intensity", intensity, {0, 1000}, "Multiplies its light, past white where there is bloom.");
    describe_pose(f);
    f.flag("sort", sort,
           "Whether it is drawn from far to near, among all the types that are, instead of oldest first.");
    f.flag("newestBehind", newest_behind, "Whether particles of this type are drawn newest first.");
    f.feature("flicker", flicker, "Brightness that comes and goes.");
    f.feature("flipbook", flipbook, "Cuts an image, text or path sprite into frames.");
    f.table("ramp", ramp, 4, rule::color,
            "Up to 16 colours that multiply the sprite, from where it is thinnest to where it is densest.");
    f.object("erosion", erosion, "Noise that eats it away.");
    f.vector("scroll", scroll, rule::any,
             "Moves its picture and its erosion by so many widths (x) and heights (y) a second. z churns the "
             "erosion.");
    f.object("light", light, "Lights it from one side, or in a game by the scene's lights.");
    f.object("pointLight", point_light, "In a game, a few of the brightest particles light the scene.");
    f.object("soft", soft, "Fades it near the scene, a floor or the camera.");
    f.vector("distortion", distortion, {-1, 1},
             "Shifts what is seen behind its shape by x and y, in shares of the picture's height, whatever "
             "its opacity.");
    f.object("mesh", mesh,
             About("A shape in 3D, or a pick of them, in place of the flat sprite.").written_as("Meshes"));
    if (!describing) f.list("otherMeshes", other_meshes, limits::meshes - 1);
    f.object("surface", surface,
             "Melts the particles into one body, in place of the sprite, as for a liquid.");
    f.object("trail", trail, "A ribbon through its past.");
    f.object("ribbon", ribbon,
             "A ribbon through the particles of each emitter, in the order of their birth.");
    f.object("links", links, "Lines to its neighbours, and to the pointer.");
  }

 private:
  // Whether a field holds a value, and not one of its names. The host says so in `flag`. The format lists
  // both.
  template <class Enum>
  static bool is_value(Fields& f, const char* flag, Enum& choice, Enum by_value) {
    bool is_by_value = choice == by_value;
    f.flag(flag, is_by_value, not_in_files);
    if (is_by_value) choice = by_value;
    return is_by_value;
  }

  void describe_blend(Fields& f) {
    static constexpr std::array names{"alpha", "add", "multiply", "screen"};
    constexpr About about =
        "`alpha` covers what is behind, as smoke does. `add` adds light, as fire does. A number from 0 (add) "
        "to 1 (alpha) mixes the two. `multiply` darkens, and `screen` lightens without passing white.";
    const bool is_mixed = is_value(f, "blendIsValue", blend, Blend::mixed);
    if (!is_mixed) f.choice("blend", blend, names, about);
    if (is_mixed || describing) f.value("blend", mixture, rule::share, about);
  }

  void describe_pose(Fields& f) {
    static constexpr std::array facings{"camera", "up", "upright", "velocity", "normal"};
    constexpr About of_facing =
        "`camera` turns it to the viewer. `up` lays it flat in x and z. `upright` turns it to the viewer "
        "about y alone. `velocity` turns its top along its travel. `normal` lays it on the surface that it "
        "hit or was born on. A vector is the way that it faces.";
    f.value("rotation", rotation, rule::any, "Its angle at birth, or over life, in degrees anticlockwise.");
    f.value("spin", spin, rule::any, "Degrees a second, anticlockwise.");
    f.number("tumble", tumble, rule::size,
             "Degrees a second in 3D, about an axis of each particle's own, as confetti and leaves turn.");
    f.value("aspect", aspect, {1e-3F, 1000}, "Its height over its width.");
    f.value("width", width, rule::size, "Multiplies its width alone.");
    f.value("height", height, rule::size, "Multiplies its height alone.");
    f.value("depth", depth, rule::size, "Multiplies the depth of a mesh alone.");
    f.value("stretch", stretch, {0, 60}, "Seconds of travel added to its length, along its velocity.");
    const bool is_direction = is_value(f, "facingIsValue", facing, Facing::direction);
    if (!is_direction) f.choice("facing", facing, facings, of_facing);
    if (is_direction || describing) f.vector("facing", direction, rule::direction, of_facing);
    f.vector("turn", turn, rule::any,
             "Turns it from where it faces, in degrees about its x, then y, then z.");
    f.vector("turnRate", turn_rate, rule::any, "Degrees a second that are added to `turn`.");
    f.vector("pivot", pivot, rule::any,
             "The point of it that is at the particle's position. `[0, -0.5, 0]` is the middle of its foot.");
  }
};

// Whether a value is one number, for all particles and all time.
inline bool is_constant(const Value& value) { return value.is(value.constant[0]); }

}  // namespace sparkfield
