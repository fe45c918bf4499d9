// What a world needs of a GPU. The renderer provides it.
#pragma once

#include "base/function_ref.hpp"
#include "runtime/gpu/passes.hpp"
#include "runtime/plays/play_table.hpp"

namespace sparkfield::gpu {

struct Span {
  std::uint32_t first, count;
};

inline std::uint32_t count_of(std::span<const Span> spans) {
  std::uint32_t count = 0;
  for (const Span& span : spans) count += span.count;
  return count;
}

// A list of the records of one kind.
class Records {
 public:
  virtual ~Records() = default;

  // Makes room for this many more, which spares growing by stages. False if they do not fit.
  virtual bool reserve(std::uint32_t more) = 0;
  // Adds records at the end, and gives the place to write them, with room for three more. It is valid until
  // the next call of the device. Null if they do not fit.
  virtual float* append(std::uint32_t count) = 0;
  // Adds all the records of another list of the kind. False if they do not fit.
  virtual bool append(Records& other) = 0;
  // Adds `count` records by one of the birth passes. `prepare(k)` makes that ready for each request in turn,
  // and gives its count. False, before any such call, if the pass cannot run or the records do not fit.
  virtual bool append(std::size_t birth, std::uint32_t count, std::size_t requests,
                      FunctionRef<std::uint32_t(std::size_t)> prepare) = 0;

  // Keeps only these spans, and takes them through the step pass.
  virtual void step(std::span<const Span> spans, PlayTable& plays) = 0;
  // Takes these spans through the pack pass, for drawing.
  virtual void pack(std::span<const Span> spans, PlayTable& plays) = 0;
  // Waits for the GPU. False if the records are lost.
  virtual bool read(Span span, float* out) = 0;
};

// The instances that a list has packed. They include the dead that are still stored, hidden.
struct Packed {
  const Records* records;
  std::uint32_t count;
  std::uint32_t stride;                                // In bytes,
  std::array<std::uint32_t, attribute_count> offsets;  // as these are, or `no_offset`.
};

class Device {
 public:
  // An empty list, which lasts until it is closed or the device is gone. Null if the passes cannot run.
  virtual Records* open(Passes& passes) = 0;
  virtual void close(Records* records) = 0;
  // Ends some calls, before the host's own code can run.
  virtual void finish() = 0;

 protected:
  ~Device() = default;
};

}  // namespace sparkfield::gpu
