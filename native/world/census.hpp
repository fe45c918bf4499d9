#pragma once

#include "world/state.hpp"

namespace sparkfield {

// Copies `to.count` particles, by their indices in `from`.
void gather(const Layout& layout, const Rows& from, const std::uint16_t* indices, const Rows& to);

// Lists a world's particles kind by kind, in drawing order, as pieces of runs.
class Census {
 public:
  struct Group {
    Plays* plays;
    std::size_t effect;
    const Kind* kind;
    std::uint32_t count;
    std::uint32_t first;  // Of its pieces; `none` ends the list.
    std::uint32_t last;
    std::uint32_t fading = 0;   // How many of the first are from `State::fading`.
    gpu::Pool* pool = nullptr;  // Its particles are not among the pieces, unless they were fetched.
    bool is_sifted = false;     // Its pieces hold more than `count`.

    const Drift& owed() const { return plays->coasting[kind->index].owed(); }
  };

  // Valid until the particles change. Kinds with no particles are listed too.
  std::span<const Group> take(State& state, bool with_fading = false);
  // Likewise, but visible kinds lack the particles of plays that are left out.
  std::span<const Group> take_shown(State& state, bool with_fading = false);

  // Calls `f(tile, before)`, with how many of the group came before the tile.
  template <class F>
  void for_each_tile(const Group& group, Workspace& workspace, F f) {
    if (group.is_sifted && group.count != 0) return sift(group, workspace, f);
    std::size_t before = 0;
    for (std::uint32_t piece = group.first; piece != none; piece = pieces_[piece].next) {
      const Rows& rows = pieces_[piece].rows;
      for (std::uint32_t first = 0; first < rows.count; first += tile_size) {
        Tile tile{rows.slice(first, tile_size), *group.kind, group.plays->table, workspace};
        f(tile, before);
        before += tile.rows.count;
      }
    }
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Piece {
    Rows rows;
    std::uint32_t next;
  };

  Group& group_of(State& state, const Rows& rows);
  void append(Group& group, Rows rows);
  void merge_by_birth(Group& group);
  void sift(const Group& group, Workspace& workspace, FunctionRef<void(Tile&, std::size_t)> f);

  List<Group> groups_;
  List<Piece> pieces_;
  List<std::uint32_t> first_group_;  // By effect.
  List<std::uint32_t> heads_;
  ParticleSet sieve_;
};

}  // namespace sparkfield
