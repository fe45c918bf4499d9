#include "program/backends/interpreter.hpp"

#include <algorithm>

#include "math/words.hpp"

// A pass is a few instructions, so the loop's own would be most of it. The wasm seldom interprets, and
// is compiled for size.
#if defined(__GNUC__) && !defined(__wasm__)
#define SPARKFIELD_UNROLL _Pragma("GCC unroll 4")
#else
#define SPARKFIELD_UNROLL
#endif

namespace sparkfield::program {
namespace {

// Where a register's lanes are. A uniform has a step of 0, so one loop serves both sorts.
struct Operand {
  const float* at = nullptr;
  std::size_t step = 0;

  [[gnu::always_inline]] Float4 next() {
    const Float4 lanes = sparkfield::load(at);
    at += step;
    return lanes;
  }
  [[gnu::always_inline]] Word4 next_bits() { return as_words(next()); }
};

using Operands = std::array<Operand, 4>;

Word4 gather(const Word* table, Word4 index, Word4 last) {
  const auto entry = [&](int lane) -> std::uint32_t {
    return table[std::min(index.raw[lane], last.raw[lane])];
  };
  return simd::Words{entry(0), entry(1), entry(2), entry(3)};
}

void compute(Op op, const Operands& operands, std::uint32_t detail, const float* table, float* out,
             std::size_t count) {
  Operand a = operands[0];
  Operand b = operands[1];
  Operand c = operands[2];
  const auto distance = static_cast<int>(detail);
  // A macro, because a lambda for each would keep the operands in memory.
#define SPARKFIELD_PASS(name, lanes)                                                    \
  case Op::name:                                                                        \
    SPARKFIELD_UNROLL for (std::size_t i = 0; i < count; i += 4) store(out + i, lanes); \
    return;
  switch (op) {
    SPARKFIELD_PASS(copy, a.next())
    SPARKFIELD_PASS(sqrt, sqrt(a.next()))
    SPARKFIELD_PASS(floor, floor(a.next()))
    SPARKFIELD_PASS(round, round(a.next()))
    SPARKFIELD_PASS(negate, ~a.next_bits())
    SPARKFIELD_PASS(to_number, to_float(a.next_bits()))
    SPARKFIELD_PASS(shift_left, a.next_bits() << distance)
    SPARKFIELD_PASS(shift_right, a.next_bits() >> distance)
    SPARKFIELD_PASS(add, a.next() + b.next())
    SPARKFIELD_PASS(subtract, a.next() - b.next())
    SPARKFIELD_PASS(multiply, a.next() * b.next())
    SPARKFIELD_PASS(divide, a.next() / b.next())
    SPARKFIELD_PASS(min, min(a.next(), b.next()))
    SPARKFIELD_PASS(max, max(a.next(), b.next()))
    SPARKFIELD_PASS(less, a.next() < b.next())
    SPARKFIELD_PASS(at_most, a.next() <= b.next())
    SPARKFIELD_PASS(equal, equal(a.next(), b.next()))
    SPARKFIELD_PASS(to_bits, round_to_int(a.next()))
    SPARKFIELD_PASS(add_bits, a.next_bits() + b.next_bits())
    SPARKFIELD_PASS(subtract_bits, a.next_bits() - b.next_bits())
    SPARKFIELD_PASS(multiply_bits, a.next_bits() * b.next_bits())
    SPARKFIELD_PASS(xor_bits, a.next_bits() ^ b.next_bits())
    SPARKFIELD_PASS(lookup, gather(words(table), a.next_bits(), b.next_bits()))
    case Op::abs:
    case Op::both:
    case Op::where:
      SPARKFIELD_PASS(and_bits, a.next_bits() & b.next_bits())
    case Op::either:
      SPARKFIELD_PASS(or_bits, a.next_bits() | b.next_bits())
    case Op::rarely:
      SPARKFIELD_PASS(select, select(a.next_bits(), b.next(), c.next()))
    default:
      return;
  }
#undef SPARKFIELD_PASS
}

void write_records(Operands values, std::size_t width, float* out, std::size_t count) {
  auto [x, y, z, w] = values;
  if (width == 3) w = z;
  for (std::size_t i = 0; i < count; i += 4) {
    store_records(out + i * width, width, x.next(), y.next(), z.next(), w.next());
  }
}

void write_flags(Operand truth, std::uint8_t* out, std::size_t count) {
  for (std::size_t i = 0; i < count; i += 4) out[i / 4] = static_cast<std::uint8_t>(bits(truth.next_bits()));
}

void add_up(Operand terms, float* total, std::size_t count) {
  Float4 sum = sparkfield::load(total);
  for (std::size_t i = 0; i < count; i += 4) sum = sum + terms.next();
  store(total, sum);
}

bool holds_somewhere(Operand truth, std::size_t count) {
  Word4 any = 0U;
  for (std::size_t i = 0; i < count; i += 4) any = any | truth.next_bits();
  return bits(any) != 0;
}

// The lanes that are taken through all the passes at once: few enough to stay in the nearest cache.
constexpr std::size_t strip = 512;
// With many registers the strips are shorter, so that the workspace stays small.
constexpr std::size_t workspace_floats = 16 * strip;

class Interpreter {
 public:
  Interpreter(const Code& code, const Float4* uniforms, float* const* planes)
      : code_(code),
        planes_(planes),
        length_(std::clamp<std::size_t>(workspace_floats / in_loop() / 4 * 4, 4, strip)) {
    if (workspace.size() < in_loop() * pitch())
      workspace.resize(std::max(2 * workspace_floats, in_loop() * pitch()));
    if (registers.size() <= code.registers) registers.resize(2 * code.registers + 1024);
    for (Register r = 0; r < code.loop_uniforms; ++r)
      registers[r] = reinterpret_cast<const float*>(uniforms + r);
    for (Register r = code.uniforms; r < code.registers; ++r) registers[r] = home_of(r);
  }

  void run(std::size_t count) {
    for (std::size_t first = 0; first < count; first += length_)
      run_strip(first, std::min(length_, count - first), nullptr);
  }

  // A strip is then one vector against several of its candidates.
  void run_sums(std::size_t count) {
    const Word* const ends = words(planes_[code_.planes.size()]);
    const Word* const candidates = words(planes_[code_.planes.size() + 1]);
    for (std::size_t first = 0, next = 0; first < count; next = ends[first / 4], first += 4) {
      for (const Instruction& instruction : code_.loop) {
        if (instruction.op == Op::sum) store(planes_[instruction.detail] + first, Float4(0));
      }
      for (; next < ends[first / 4]; next += length_ / 4)
        run_strip(first, std::min<std::size_t>(length_, 4 * (ends[first / 4] - next)), candidates + next);
    }
  }

 private:
  std::size_t in_loop() const { return std::max(1U, code_.registers - code_.uniforms); }
  // The extra vector keeps equal lanes of different registers out of one cache set.
  std::size_t pitch() const { return length_ + 4; }
  float* home_of(Register r) const { return workspace.data() + (r - code_.uniforms) * pitch(); }
  Operand operand(Register r) const { return {registers[r], r < code_.uniforms ? 0U : 4U}; }

  void run_strip(std::size_t first, std::size_t lanes, const Word* candidates) const {
    for (std::size_t next = 0; next < code_.loop.size(); ++next) {
      const auto& [op, type, result, names, detail] = code_.loop[next];
      const Operands operands{operand(names[0]), operand(names[1]), operand(names[2]), operand(names[3])};
      if (op == Op::load && candidates == nullptr) {
        registers[result] = planes_[detail] + first;
      } else if (op == Op::load || op == Op::other) {
        registers[result] = home_of(result);
        for (std::size_t i = 0; i < lanes; i += 4) {
          const Word* const plane = words(planes_[detail]);
          store(home_of(result) + i, op == Op::load
                                         ? sparkfield::load(plane + first)
                                         : Word4(plane[static_cast<std::int32_t>(candidates[i / 4])]));
        }
      } else if (has_result(op)) {
        registers[result] = home_of(result);
        compute(op, operands, detail, op == Op::lookup ? planes_[detail] : nullptr, home_of(result), lanes);
      } else if (op == Op::store) {
        compute(Op::copy, operands, 0, nullptr, planes_[detail] + first, lanes);
      } else if (op == Op::sum) {
        add_up(operands[0], planes_[detail] + first, lanes);
      } else if (op == Op::flag) {
        write_flags(operands[0], reinterpret_cast<std::uint8_t*>(planes_[detail]) + first / 4, lanes);
      } else if (is_output(op)) {
        write_records(operands, operand_count(op), planes_[detail] + first * operand_count(op), lanes);
      } else if (op == Op::skip_unless && !holds_somewhere(operands[0], lanes)) {
        next = detail;
      }
    }
  }

  static inline thread_local List<float> workspace;
  static inline thread_local List<const float*> registers;
  const Code& code_;
  float* const* const planes_;
  const std::size_t length_;
};

}  // namespace

std::uint32_t evaluate(Op op, const std::array<std::uint32_t, 3>& operands, std::uint32_t detail) {
  std::array<float, 16> lanes;
  for (std::size_t k = 0; k < operands.size(); ++k) store(&lanes[4 * k], Word4(operands[k]));
  compute(op, {{{&lanes[0]}, {&lanes[4]}, {&lanes[8]}}}, detail, nullptr, &lanes[12], 1);
  return words(lanes.data())[12];
}

void interpret_uniforms(std::span<const Instruction> instructions, const float* inputs, Float4* uniforms) {
  const auto lanes_of = [&](Register r) { return reinterpret_cast<float*>(uniforms + r); };
  for (const Instruction& instruction : instructions) {
    float* const out = lanes_of(instruction.result);
    if (operand_count(instruction.op) == 0) {
      store(out, Word4(instruction.op == Op::input ? words(inputs)[instruction.detail] : instruction.detail));
      continue;
    }
    const auto [a, b, c, unused] = instruction.operands;
    compute(instruction.op, {{{lanes_of(a)}, {lanes_of(b)}, {lanes_of(c)}}}, instruction.detail, nullptr, out,
            1);
  }
}

void interpret_loop(const Code& code, const Float4* uniforms, float* const* planes, std::size_t count) {
  Interpreter interpreter(code, uniforms, planes);
  code.has_sums() ? interpreter.run_sums(count) : interpreter.run(count);
}

}  // namespace sparkfield::program
