// An effect's entry points as WGSL statements over named planes. web/src/webgpu/compute puts kernels around
// them. They read every field of a play from its table, so no change to the plays calls for another shader.
#pragma once

#include <memory>
#include <string>

#include "compiled/compiled_effect.hpp"
#include "program/program.hpp"
#include "runtime/compute/device.hpp"

namespace sparkfield::compute {

struct Function {
  std::string name;
  Task task;
  std::size_t first_number;  // In the block of that task.
  std::unique_ptr<program::Program> program;
  List<Slot> targets;  // Of its outputs, by plane and part.
  List<std::uint8_t> parts;
  std::uint16_t queue;  // Of a launch.
};

struct KindPrograms {
  const Kind* kind;
  List<Slot> planes{};  // Of a record, from its second word on.
  List<Function> functions{};
  // In bytes of an instance, or of a point of its trail.
  std::array<std::uint32_t, attribute_count> offsets{};
  std::uint32_t instance_bytes = 0, point_bytes = 0;

  // In words. Records are copied four at a time.
  std::size_t stride() const { return (planes.size() + 4) / 4 * 4; }
  std::string name_of(Slot plane) const;
  std::string statements(const Function& function) const;
  // Adds the numbers that a task's functions read.
  void write_numbers(Task task, const float* inputs, List<std::uint32_t>& words);
};

class Programs {
 public:
  enum class Readiness : std::uint8_t { compiling, ready, refused };

  // In words. Null if nothing in its description keeps it on the CPU.
  static const char* why_not(const CompiledEffect& effect);
  // Null if they are too large.
  static std::unique_ptr<Programs> of(const CompiledEffect& effect);

  const std::uint32_t number = static_cast<std::uint32_t>(next_version());
  Readiness readiness = Readiness::compiling;
  List<KindPrograms> kinds;
  List<std::uint64_t> point_versions;  // Of each source's places, and then of its colours.
};

}  // namespace sparkfield::compute
