// An effect as plain data. The fields are those of an effect file.
#pragma once

#include "effect/collider.hpp"
#include "effect/emission.hpp"
#include "effect/forces.hpp"
#include "effect/look.hpp"

namespace sparkfield {

struct Param {
  std::string name{};
  std::vector<float> value{};  // One number, a vector of three, or a colour of four.
  bool is_list = false;        // Or else any number of them, which only formulas read.

  void describe(Fields& f) {
    f.text("name", name, rule::name, not_in_files);
    f.table("value", value, 1, rule::param, not_in_files);
    f.flag("isList", is_list, not_in_files);
  }
};

// A picture that formulas read. Its pixels come later, into a Bitmap of the compiled effect.
struct NamedImage {
  std::string name{};
  std::uint32_t texture = 0;  // The host's number for it, if it is a texture of the host's own.

  void describe(Fields& f) { f.whole("texture", texture, 0, UINT32_MAX, not_in_files); }
};

// Outlines in x and y, to be born on or in, to travel along, or to stay inside.
struct NamedPath {
  std::string name{};
  std::vector<float> outline{};  // For each corner: x, y, and 1 if it starts an outline or else 0.

  void describe(Fields& f) { f.table("outline", outline, 3, rule::any, not_in_files); }
};

// A component or tag that the user has defined on the world, with its values at birth.
struct ComponentValue {
  std::string name{};
  std::uint32_t size = 0;  // 0 for a tag, 1 for a number, 3 for a vector.
  Vector value{};

  void describe(Fields& f) { f.value_or_vector(size, value, rule::any_at_birth); }
};

// A value of each particle's own, which formulas read and set.
struct Variable {
  std::string name{};
  std::uint32_t size = 1;  // 3 for a vector. A lone formula gives it the type of its result.
  Vector value{};

  void describe(Fields& f) { f.value_or_vector(size, value, rule::variable); }
};

// Of a type that came from an included effect. Each time that such an effect is emitted it stands where it
// was born, and its types take that place for their play's.
struct Part {
  std::uint32_t number = 0;  // The types of one inclusion share it. 0 is the effect itself.
  bool is_carried =
      false;  // It moves with the play. Otherwise it is left behind, and none of its types is local.
  float scale = 1;

  void describe(Fields& f) {
    f.whole("partNumber", number, 0, limits::particle_types, not_in_files);
    f.flag("partIsCarried", is_carried, not_in_files);
    f.number("partScale", scale, {1 / limits::scale, limits::scale}, not_in_files);
  }
};

struct ParticleType {
  enum class Space : std::uint8_t { world, local };
  enum class Edges : std::uint8_t { none, wrap, bounce, die };
  std::string name{};
  std::optional<Value> life{};
  std::uint32_t generations = 0;  // 0 where the type does not state it.
  Space space = Space::world;
  std::vector<Force> forces{};
  std::vector<Collider> colliders{};
  std::optional<Look> look{};
  std::vector<Emission> emit{};
  std::vector<ComponentValue> components{};
  std::vector<Variable> variables{};
  std::vector<std::string> birth{};
  std::vector<std::string> step{};
  std::optional<std::string> die_when{};
  std::optional<std::string> jump_when{};
  Edges edges = Edges::none;
  Value edge_margin{};
  std::optional<Neighborhood> neighbors{};
  Part part{};

  template <class Wanted>
  bool has_force() const {
    return std::ranges::any_of(forces,
                               [](const Force& force) { return std::holds_alternative<Wanted>(force); });
  }
  bool springs_to_birthplace() const {
    for (const Force& force : forces) {
      const Spring* const spring = std::get_if<Spring>(&force);
      if (spring != nullptr && !spring->home) return true;
    }
    return false;
  }

  void describe(Fields& f) {
    static constexpr std::array spaces{"world", "local"};
    static constexpr std::array ways{"none", "wrap", "bounce", "die"};
    f.title("ParticleType",
            "One kind of particle: how long it lives, how it moves and looks, and what it emits.");
    f.value(
        "life", life, rule::duration,
        "Seconds that it lives. Without it, it is endless, but an invisible one ends when its emitters do.");
    f.count("generations", generations, limits::generations,
            "How many generations deep it may descend from itself. Each loop of emission needs a type that "
            "has it.");
    f.choice(
        "space", space, spaces,
        "`local` carries it along when the effect is moved, turned or scaled. `world` leaves it behind.");
    f.object("look", look, "How it is drawn. Without it, it is invisible.");
    f.list("emit", emit, limits::emissions, "The streams and bursts of particles that it emits.");
    f.list("forces", forces, limits::forces, "What moves it.");
    f.list("colliders", colliders, limits::forces, "The solids that it hits.");
    f.choice("edges", edges, ways,
             "What happens when it leaves `world.view`. `wrap` brings it in at the other side.");
    f.value("edgeMargin", edge_margin, rule::any,
            "How far outside the view its edges are. A negative one is inside.");
    f.object("neighbors", neighbors, "The particles that its formulas feel.");
    f.map("variables", variables, limits::variables,
          "Values of each particle's own, which formulas read and set: a number or `[x, y, z]` each, at "
          "birth.");
    f.texts("birth", birth, limits::assignments, rule::formula,
            "Assignments that run once, in order, at its birth, such as `position.y = index`.");
    f.texts("step", step, limits::assignments, rule::formula,
            "Assignments that run in each step, in order, before the forces.");
    f.text("dieWhen", die_when, rule::formula, "A condition that ends it, such as `position.y < -4`.");
    f.text(
        "jumpWhen", jump_when, rule::formula,
        "A condition under which `step` has put it somewhere else: nothing is drawn or born on the way, and "
        "its trail starts anew.");
    f.map(
        "components", components, limits::custom_components,
        "Values at birth for components defined with `world.defineComponent`: a number or `[x, y, z]` each.");
    part.describe(f);
    std::vector<std::string> tags;  // A file lists them apart. Here they are components of no size.
    f.texts("tags", tags, limits::custom_components, rule::name,
            "Names of tags defined with `world.defineTag`.");
    for (std::string& tag : tags) components.push_back({std::move(tag)});
  }
};

// Gives their number if none has that name.
template <class Named>
std::uint16_t find_named(const std::vector<Named>& items, std::string_view name) {
  return static_cast<std::uint16_t>(std::ranges::find(items, name, &Named::name) - items.begin());
}

struct Effect {
  std::string start{};
  std::vector<Param> params{};
  std::vector<ParticleType> particles{};
  std::vector<NamedImage> images{};
  bool is_standalone = false;  // It will play in no world.

  std::vector<NamedPath> paths{};
  bool has_target = false;  // The compiler has added the list of compiled/target.hpp, as the last parameter.

  std::uint16_t find_type(std::string_view name) const { return find_named(particles, name); }
  std::size_t find_image(std::string_view name) const { return find_named(images, name); }
  std::size_t find_path(std::string_view name) const { return find_named(paths, name); }

  void describe(Fields& f) {
    f.title("Effect",
            "A particle effect as plain data. Times are in seconds, angles in degrees, lengths in world "
            "units; y is up.");
    f.map(
        "params", params, limits::params,
        About(
            "Values that fields refer to with `{ \"param\": name }`, and that can be changed while it plays.")
            .written_as("Param"));
    f.map("images", images, limits::images,
          About("Pictures that formulas read with `sample(images.name, uv)`.").written_as("Image"));
    f.map("paths", paths, limits::paths,
          About("SVG paths, for a shape, a collider or `along(paths.name, share)` in a formula.")
              .written_as("Path"));
    f.map("particles", particles, limits::particle_types,
          About("The particle types by name. Later ones are drawn over earlier ones.").required());
    f.text("start", start, rule::particle_name,
           About("The type of the one particle that a play begins with, most often an invisible emitter.")
               .required());
  }
};

}  // namespace sparkfield
