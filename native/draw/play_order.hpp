// Orders the plays of a host's scene from far to near, in few draws.
//
// Plays that follow each other make a slab, which is drawn effect by effect, and type by type. So a cut
// between two plays costs more draws, and there are only as many as `spare_draws` pays for. Those around the
// host's own transparent objects come first, and then the widest gaps. Within a slab, each type's particles
// are still drawn by the rank of their play.
#pragma once

#include "draw/batch.hpp"
#include "draw/picture.hpp"

namespace sparkfield {
class PlayOrder {
 public:
  static constexpr std::uint32_t spare_draws = 48;

  // The plays of one effect in one slab, by their ranks within the effect.
  struct Section {
    const PlayingEffect* playing;
    std::uint32_t first, end;
    // If this is the effect's last section in its layering, the rank of the first. Otherwise `end`.
    std::uint32_t first_of_layering;
    bool is_last;  // Of the effect.
  };

  void arrange(const Picture& picture, const SceneCamera& camera);
  // Whether its batches need an order.
  bool has_several(const PlayingEffect& playing) const { return by_place_[playing.place].has_several; }
  // Fills Attribute::order, and gives where each rank starts in it, and then the end.
  void sort(const Batch& batch, float* data, List<std::uint32_t>& starts) const;
  void for_each_slab(FunctionRef<void(const Slab&, std::span<const Section>)> f) const;
  std::size_t slab_count() const { return slabs_.size(); }

 private:
  struct Entry {
    const PlayingEffect* playing;
    std::uint16_t slot;
    Slab slab;
    float gap = 0;  // What a cut before it is worth.
  };
  struct OfEffect {
    std::uint32_t draws = 0;  // In each slab.
    bool only_adds = true, has_sorted = false;
    bool has_several = false;
    List<std::uint32_t> ranks;           // By slot. Plays that are left out come after all the others.
    List<std::uint32_t> section_starts;  // By rank.
    std::size_t seen_in = 0;             // Its last slab, from 1 on,
    std::size_t section = 0;             // and its section in that.
    Slab last{};                         // Of its last rank.
  };
  struct SlabEnd {
    Slab slab;
    std::size_t sections_end;
  };

  void gather(const Picture& picture, const SceneCamera& camera);
  void sort_entries();
  void weigh_gaps(const SceneCamera& camera);
  std::uint32_t draws_with_cuts(float least_gap);
  float least_affordable_gap();
  void cut(float least_gap);
  void add_to_slab(const Entry& entry);

  List<OfEffect> by_place_;
  List<Entry> entries_, sorted_;
  List<Section> sections_;
  List<SlabEnd> slabs_;
  List<std::uint32_t> keys_, order_, spare_;
};

}  // namespace sparkfield
