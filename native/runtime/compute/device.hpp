// What a world needs of a GPU that has compute shaders: that it runs submissions, in order. What they come to
// is known only later, by a Report. web/src/webgpu/compute/layout.ts has the same layouts.
#pragma once

#include <cstdint>
#include <span>

#include "compiled/bitmap.hpp"

namespace sparkfield::compute {

enum class Task : std::uint8_t { step, pack, shift, refit, carry, measure, download };

// The first words of a submission.
struct Heading {
  std::uint32_t task, ticket;
  std::uint32_t rows,
      directory;  // A row is one kind of one effect. The directory has where each block starts.
  std::uint32_t budget, capacity;  // The first is what the particles on the CPU leave.
  std::uint32_t step_number, is_prewarm;
  float dt, lag;
  std::array<std::uint32_t, 2> time;  // A double.
  Vec3 direction;                     // Of the view that is packed for.
  std::uint32_t colliders;            // Among the tables.
  std::uint32_t jumps, jump_count;
  float load_reach, load_speed;
  std::uint32_t collider_types;  // As ColliderSet has them.
};

// The first words of a row's block. The numbers of its programs follow from `block_head` on.
struct Block {
  std::uint32_t start;
  std::uint32_t pool, programs, kind, first_row;
  std::uint32_t is_active, only;  // Whether the task is for it, and then for which slot, or `every_slot`.
  std::uint32_t slots, plays;     // Of the ledger, and of the play table.
  std::uint32_t fields, lists, tables, of_plays;
  std::uint32_t uploads, upload_count;
  std::uint32_t has_orders, has_listeners;
  std::uint32_t count;  // As last reported.
  float density;
};
inline constexpr std::size_t block_head = 32;
inline constexpr std::uint32_t every_slot = UINT32_MAX;

// What a block has for each slot.
struct OfPlay {
  enum Order : std::uint8_t { none, limit, stop, clear };
  std::uint32_t order = none;
  std::uint32_t most = 0;  // With `limit`.
  std::uint32_t events = 0;
  std::uint32_t refills = 0;
  std::uint32_t newest_sample = 0;  // These two are of a trail.
  float newest_age = 0;
};

// A record is one of these, or else the seconds since its death, and then its play and its other planes.
enum RecordState : std::uint8_t { alive, gone, fading, fading_with_trail };

struct Submission {
  std::span<const std::uint32_t> words;
  std::span<const TableView> tables;  // They lie end to end.
};

// How things stood after one submission. Each of its lists is a run of entries that start with a pool's
// number.
struct Report {
  std::uint32_t ticket;
  std::span<const std::uint32_t> ledgers, events;
  std::span<const std::uint32_t> records;  // Only after a download.
};

class Device {
 public:
  virtual ~Device() = default;
  virtual void run(const Submission& submission) = 0;
};

}  // namespace sparkfield::compute
