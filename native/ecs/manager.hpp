// The manager knows where each particle's components sit in its caller's arrays, and owns no data.
// What it knows is a list of runs. The chains of kinds and the link tables are indexes of that list.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "base/function_ref.hpp"
#include "base/list.hpp"
#include "ecs/kind_chains.hpp"
#include "ecs/links.hpp"
#include "ecs/marks.hpp"
#include "ecs/run_list.hpp"

namespace sparkfield {

// One instruction of `arrange`, for the array of one component.
struct Remap {
  enum class Type : std::uint8_t { move, resize };
  Type type;
  Component component;
  Index from;  // Always above `to`. The ranges may overlap, so copy front to back.
  Index to;
  Index count;  // For a resize, the new length.
};

// Where an `arrange` has got to. Pass the same state again until `done`.
struct ArrangeState {
  bool done = false;
  bool refused = false;  // Another state's arrange is unfinished. `done` is set too.

 private:
  friend class Manager;
  std::uint32_t ticket = 0;
};

class Manager {
 public:
  static constexpr std::uint32_t capacity = 65535;

  // Components are numbered from 0 as they are defined. Each of these gives nothing past
  // max_components, or during an arrange.
  std::optional<Component> define_component();
  std::optional<Component> define_tag();
  // A tag on every particle that has all of `with` and none of `without`. Both name components
  // defined earlier, and the manager must be empty.
  std::optional<Component> define_derived(ComponentSet with, ComponentSet without);

  // Declares `count` like particles; the caller then appends as many values to each of its arrays.
  // False, with nothing changed, if they do not fit, if a component is unknown or derived, if there
  // is none, or during an arrange.
  bool add(ComponentSet components, std::uint32_t count = 1, std::uint32_t kind = 0,
           Order order = Order::any);

  // Where the particle at `index` of `component` sits in the array of `sibling`. Nothing if it has
  // no such sibling, if there is no such particle, or during an arrange.
  std::optional<Index> component(Component component, std::uint32_t index, Component sibling) const {
    if (!is_linked(component, index, sibling) && !link(component, index, sibling)) return std::nullopt;
    const Index found = links_[sibling].index_at(links_[component].place_of(index));
    return found != no_index ? std::optional(found) : std::nullopt;
  }
  // The same for every index at once, with `no_index` for none. False, with nothing written, if `out`
  // is shorter than the array of `component`, if a component is unknown, or during an arrange.
  bool siblings(Component component, Component sibling, std::span<Index> out) const;

  // Marks the whole particle. False if there is no such particle, or during an arrange.
  bool remove(Component component, std::uint32_t index);

  // Drops what is marked. Fills `table` and returns how many entries to apply, in order. An empty
  // table is refused.
  std::size_t arrange(std::span<Remap> table, ArrangeState& state);
  bool arranging() const { return arranging_; }
  bool has_marks() const { return marks_.count() != 0; }

  // Marked particles count until the arrange that drops them is done.
  std::uint32_t count() const { return runs_.count(); }
  std::uint32_t count(Component c) const { return c < defined_ ? runs_.count(c) : 0; }
  std::size_t component_count() const { return defined_; }
  // What a copy takes from the heap.
  std::size_t bytes() const;
  // The view of a system. These take valid arguments only, and are not for use during an arrange.
  std::size_t run_count() const { return runs_.size(); }
  const Run& run(std::size_t run) const { return runs_[run]; }
  [[gnu::always_inline]] Index start(std::size_t run, Component c) const { return runs_.start(run, c); }
  // Returns whether the mark is new.
  [[gnu::always_inline]] bool remove_in_run(std::size_t run, std::uint32_t offset) {
    return marks_.set(runs_[run].first + offset);
  }
  // Empties a manager of one run.
  void clear() { shorten_lone_run(0); }

  // A move of whole particles, in offsets within two runs.
  struct Move {
    Index from, to, count;
  };
  // As `arrange`, for a manager of one run. All its arrays move alike, so each move is given once, for all of
  // them. They come in order, some at a time.
  void arrange_lone_run(FunctionRef<void(std::span<const Move>)> apply);

 private:
  struct Derived {
    Component tag;
    ComponentSet with;
    ComponentSet without;
  };
  // The two runs that a stretch of moves joins. A slide's `to_run` is in the new tail.
  struct Route {
    std::uint32_t first_move;
    Index from_run, to_run;
    Index to_offset;  // Added to each `to`.
  };

  [[gnu::always_inline]] bool is_linked(Component component, std::uint32_t index, Component sibling) const {
    return std::max(component, sibling) < linkable_ && links_[component].has_index(index) &&
           links_[sibling].has_place(links_[component].place_of(index));
  }
  // Brings the links of both components up to date. False if the look-up is to be refused.
  [[gnu::cold]] bool link(Component component, std::uint32_t index, Component sibling) const;

  void plan();
  // Writes its moves from `out` on, and returns their end.
  Move* fill_holes(Index run, std::uint32_t hole, Move* out);
  void slide(Index run);
  std::size_t write_remaps(std::span<Remap> table);
  void finish_arrange();
  void shorten_lone_run(std::uint32_t length);

  RunList runs_;
  KindChains chains_;
  Marks marks_;
  // By component, and built on demand: systems that walk runs never need them.
  mutable List<Links> links_;
  mutable std::size_t linkable_ = 0;  // How many of those may be read: none during an arrange.

  std::size_t defined_ = 0;
  ComponentSet with_data_;
  ComponentSet addable_;
  List<Derived> derived_;

  // The arrange in progress. The vectors are kept, so that a steady state does not allocate.
  bool arranging_ = false;
  std::uint32_t ticket_ = 0;
  Index first_shrunk_ = no_index;  // The first run that loses particles.
  List<Move> moves_;
  List<Route> routes_;
  std::size_t fill_routes_ = 0;  // The routes that fill holes come before those that slide.
  RunList tail_;
  Index tail_first_ = 0;  // The first run that `tail_` replaces.
  ComponentSet pending_;
  std::size_t next_route_ = 0;
  std::size_t next_move_ = 0;
};

}  // namespace sparkfield
