// The particles of one kind that are on a GPU, and their ways there and back.
#pragma once

#include "ecs/particle_set.hpp"
#include "world/gpu/ledger.hpp"

namespace sparkfield::gpu {

struct Pool {
  Pool(std::uint32_t kind_number, Passes* passes, Records* records)
      : kind_number(kind_number), passes(passes), records(records) {}

  std::uint32_t kind_number;
  Passes* passes;
  Records* records;  // Null in a snapshot, and where the device has refused them.
  Ledger ledger;
  List<float> saved;  // The records, while they are not on the device.

  std::size_t words() const { return passes->step.words_in; }
  std::size_t effect() const { return kind_number >> 16U; }
  std::size_t kind_index() const { return kind_number & 0xffffU; }

  // Adds at most a tile of particles, of which those whose `steps_dead` is not 0 are already dead. False if
  // they do not fit.
  bool take(const Rows& rows, const float* steps_dead, Newcomers newcomers, std::uint64_t& serial);
  // Reads the records back into `saved`. False when memory has run out.
  bool save();
  // Sends `saved` to `records`. False if it does not fit.
  bool upload();
  // Adds the living to a set, in order, and lowers each cohort's number by how many of it were added. False
  // when memory has run out.
  bool fetch(ParticleSet& set, const Layout& layout, const Run& like, std::span<std::uint32_t> unfetched,
             std::uint32_t& serial) const;
};

}  // namespace sparkfield::gpu
