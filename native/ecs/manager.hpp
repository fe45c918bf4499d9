// The manager knows where each particle's components sit in its caller's arrays, and owns no data.
// Links are kept per run: neighbours of one kind, contiguous and in the same order in every array.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ecs/component_set.hpp"
#include "ecs/marks.hpp"

namespace sparkfield {

using Index = std::uint16_t;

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

// Holes among `any` particles are filled from the end of their kind; `birth` particles close ranks.
enum class Order : std::uint8_t { any, birth };

struct Run {
  ComponentSet components;
  std::uint32_t kind = 0;
  Index length = 0;
  Order order = Order::any;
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
  std::optional<Index> component(Component component, std::uint32_t index, Component sibling) const;

  // Marks the whole particle. False if there is no such particle, or during an arrange.
  bool remove(Component component, std::uint32_t index);

  // Drops what is marked. Fills `table` and returns how many entries to apply, in order. An empty
  // table is refused.
  std::size_t arrange(std::span<Remap> table, ArrangeState& state);
  bool arranging() const { return arranging_; }

  // Marked particles count until the arrange that drops them is done.
  std::uint32_t count() const { return count_; }
  std::uint32_t count(Component c) const { return c < defined_ ? lengths_[c] : 0; }
  std::size_t component_count() const { return defined_; }

  // The view of a system. These take valid arguments only, and are not for use during an arrange.
  std::size_t run_count() const { return runs_.size(); }
  const Run& run(std::size_t run) const { return runs_[run]; }
  [[gnu::always_inline]] Index start(std::size_t run, Component c) const {
    return starts_[runs_[run].starts + runs_[run].components.rank(c)];
  }
  // Returns whether the mark is new.
  [[gnu::always_inline]] bool remove_in_run(std::size_t run, std::uint32_t offset) {
    const bool fresh = marks_.set(runs_[run].first + offset);
    runs_[run].marked += static_cast<Index>(fresh);
    return fresh;
  }
  // Marks a whole run, and has later runs slide over it instead of filling it. The caller has just
  // added a copy of it, so filling would only move the copy back.
  void vacate(std::size_t run);
  // Finds the runs of each kind, for the two questions below. An arrange outdates the answers.
  void chain_kinds();
  bool is_last_of_kind(std::size_t run) const { return chains_[chains_[run].head].donor == run; }
  std::optional<Index> previous_of_kind(std::size_t run) const {
    return chains_[run].previous != no_run ? std::optional(chains_[run].previous) : std::nullopt;
  }

 private:
  struct Entry : Run {
    Index first = 0;  // Its first particle among all the manager's, for the marks.
    Index marked = 0;
    Index kept = 0;  // Its length after the arrange being planned.
    bool vacated = false;
    std::uint32_t starts = 0;
  };
  struct Derived {
    Component tag;
    ComponentSet with;
    ComponentSet without;
  };
  // A move of whole particles, in offsets within two runs.
  struct Move {
    Index from, to, count;
  };
  // The two runs that a stretch of moves joins. A slide's `to_run` is among the new runs.
  struct Route {
    std::uint32_t first_move;
    Index from_run, to_run;
  };
  // The runs of one kind as a list: each run names the one of its kind before it.
  struct Chain {
    Index head;   // The kind's first run.
    Index donor;  // In the head only: the last run that still has particles to give.
    Index previous;
  };
  using Lengths = std::array<Index, max_components>;
  static constexpr Index no_run = 0xffff;

  [[gnu::always_inline]] static bool same_kind(const Run& a, const Run& b) {
    return a.kind == b.kind && a.order == b.order && a.components == b.components;
  }
  static void append(const Run& run, std::vector<Entry>& runs, std::vector<Index>& starts, Lengths& lengths);
  std::optional<std::size_t> find_run(Component component, std::uint32_t index) const;

  void plan();
  void fill_holes(Index run, Index& donor);
  void slide(Index run);
  std::size_t write_remaps(std::span<Remap> table);
  void finish_arrange();

  std::vector<Entry> runs_;
  std::vector<Index> starts_;
  Lengths lengths_{};
  Marks marks_;
  std::uint32_t count_ = 0;

  std::size_t defined_ = 0;
  ComponentSet with_data_;
  ComponentSet addable_;
  std::vector<Derived> derived_;

  // The runs that have each component. Built on demand: systems that walk runs never need it.
  mutable std::vector<std::vector<Index>> runs_of_;
  mutable std::size_t runs_indexed_ = 0;

  // The arrange in progress. The vectors are kept, so that a steady state does not allocate.
  bool arranging_ = false;
  std::uint32_t ticket_ = 0;
  std::vector<Index> kind_table_;
  std::vector<Chain> chains_;
  std::vector<Move> moves_;
  std::vector<Route> routes_;
  std::size_t fill_routes_ = 0;  // The routes that fill holes come before those that slide.
  std::vector<Entry> next_runs_;
  std::vector<Index> next_starts_;
  Lengths next_lengths_{};
  ComponentSet pending_;
  std::size_t next_route_ = 0;
  std::size_t next_move_ = 0;
};

}  // namespace sparkfield
