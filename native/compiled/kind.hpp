// A particle type made ready to run: its components, its programs and its material.
#pragma once

#include <vector>

#include "compiled/entry_point.hpp"
#include "compiled/material.hpp"
#include "compiled/slots.hpp"

namespace sparkfield {

// A particle dies once its age times this passes its life. Sixty steps of 1/60 sum to a hair under 1, which
// must still end a life of one second.
inline constexpr float life_margin = 1.00001F;

// In seconds, for a play that is out of view.
inline constexpr float longest_between_measures = 0.125F;

// One emission of one kind.
struct Source {
  enum class Trigger : std::uint8_t { stream, timer, death, collision, population };

  Trigger trigger = Trigger::stream;
  std::uint16_t target = 0;       // The kind that it emits.
  std::uint16_t queue = 0;        // Its number among all the sources of the effect.
  std::uint32_t salt = 0;         // Names its children's keys.
  std::uint32_t generations = 0;  // The most that its target allows, or 0 for any number.
  bool continues_loop = false;    // Whether its children count on from the emitter's generation.
  bool is_thinned = false;        // By the world's density.
  bool samples_mesh = false;
  List<float> points{};  // Of its shape, and their colours.
  List<std::uint32_t> point_colors{};
  List<Slot> heritage{};  // The emitter's planes that `launch` reads, by their place in bank::heritage.
  List<std::uint8_t> inherited{};  // The places that are in use.

  EntryPoint size{};    // On emitters: a burst's size and chance.
  EntryPoint launch{};  // On the newborn: their place, velocity and inherited colour.

  // Sets the generation of an emitter's children. False if that is deeper than their type allows.
  bool descend(std::uint32_t emitter, std::uint32_t& children) const {
    children = (continues_loop ? emitter : 0) + (generations != 0 ? 1 : 0);
    return generations == 0 || children <= generations;
  }
};

struct Kind {
  std::string name;
  std::uint16_t index = 0;  // Among the effect's kinds,
  std::uint16_t type = 0;   // and that of its type among the effect's types.

  ComponentSet components;
  Order order = Order::any;
  List<Slot> extras;      // Where each plane of bank::extra is stored.
  Slot home_planes = 0;   // Of a kind that morphs.
  Slot sweep_planes = 0;  // 0 unless it hits the world's colliders.
  struct Response {
    std::uint32_t layers;
    bool kills;
  };
  List<Response> responses;  // The first that has a layer of a collider answers for it.
  std::uint32_t hit_layers() const {
    std::uint32_t layers = 0;
    for (const Response& response : responses) layers |= response.layers;
    return layers;
  }
  std::uint32_t wall_layers = 0;  // Those that it can rest on among its neighbours.
  struct Variable {
    Slot first;
    std::uint8_t size;
  };
  List<Variable> variables;  // Where a listener finds them.

  std::size_t neighbor_results = 0;  // The planes of bank::results that its step reads.
  bool is_root = false;
  bool is_local = false;   // It moves with its play.
  bool is_scaled = false;  // Beyond the scale of its play.
  bool is_endless = false;
  bool is_ambient = false;  // It is only a backdrop, so a slow device may have fewer.
  bool collides = false;
  bool morphs = false;
  bool can_coast = false;
  const char* why_on_cpu = nullptr;  // In words. Null if nothing in its description keeps it off a GPU.
  List<Source> sources;

  // Its passes, in the order of a particle's life. One that it has no use for is empty.
  KindGraph graph;
  EntryPoint start;   // On the newborn, after `launch`: all that is worked out once.
  EntryPoint settle;  // Then, after the user's birth systems: what follows from the birthplace.
  struct Stepping {
    EntryPoint predict;  // The path that it would take but for the world's colliders.
    EntryPoint move;
    EntryPoint move_heard;  // The same, with what a listener needs of its hits.
  } first_step, step;       // The first covers the part of a step that the newborn have lived.
  // While it coasts: the Drift of one step, a step but for that, and the applying of a Drift.
  EntryPoint drift, coast, catch_up;
  // The second adds the size, and the third to that the colour, with its play's opacity.
  EntryPoint pack, pack_scaled, pack_faded, pack_links;

  // Those that calls ask for.
  EntryPoint longest_life;  // That a particle of a play can have, where that is known before its birth.
  EntryPoint carry;         // Moves each by work::carried. Of a kind that meets the world's colliders.
  EntryPoint refit;         // Of a population that fills the view, when that is resized.
  EntryPoint aim, fade;     // The start of a morph, and each step of it.
  EntryPoint pair, scrub;   // The start of one that is given its progress, and each change of that.
  EntryPoint extent;
  EntryPoint shift;  // When the origin is moved.
  // These fill the columns of compiled/columns.hpp: as the last step left a particle, and as it is drawn.
  struct Reader {
    EntryPoint plain, look;
  } read, read_drawn;

  Bitmaps images;  // Those of its effect.
  std::optional<Drawable> look, links;
  std::uint32_t most_links = 0;  // Of one particle.
  float trail_duration = 0;
  bool is_path_smooth = false;  // Its velocity at the end of a step tells how its path bent within it.

  bool has(Component c) const { return components.contains(c); }
};

// What `Kind::aim` does to a particle. It is the sum of some of these.
namespace aim {
enum : std::uint8_t {
  takes_color = 1,
  leaves = 2,  // It fades out on its way, and ends.
  jumps = 4,   // It is there at once.
  halts = 8,
};
}  // namespace aim

}  // namespace sparkfield
