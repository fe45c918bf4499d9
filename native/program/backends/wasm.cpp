#include "program/backends/wasm.hpp"

#include <string_view>

namespace sparkfield::program {
namespace {

// Opcodes, by their names in the WebAssembly specification.
enum class Plain : std::uint8_t {
  loop = 0x03,
  if_ = 0x04,
  else_ = 0x05,
  end = 0x0b,
  br_if = 0x0d,
  select = 0x1b,
  local_get = 0x20,
  local_set = 0x21,
  local_tee = 0x22,
  i32_load = 0x28,
  i32_store8 = 0x3a,
  i32_const = 0x41,
  i32_lt_u = 0x49,
  i32_add = 0x6a,
  i32_mul = 0x6c,
  i32_shl = 0x74,
  i32_shr_u = 0x76,
};

enum class Simd : std::uint8_t {
  v128_load = 0x00,
  v128_load32_splat = 0x09,
  v128_store = 0x0b,
  i8x16_shuffle = 0x0d,
  i32x4_splat = 0x11,
  i32x4_extract_lane = 0x1b,
  f32x4_eq = 0x41,
  f32x4_lt = 0x43,
  f32x4_le = 0x45,
  v128_not = 0x4d,
  v128_and = 0x4e,
  v128_or = 0x50,
  v128_xor = 0x51,
  v128_bitselect = 0x52,
  v128_any_true = 0x53,
  v128_load32_lane = 0x56,
  f32x4_floor = 0x68,
  f32x4_nearest = 0x6a,
  i32x4_bitmask = 0xa4,
  i32x4_shl = 0xab,
  i32x4_shr_u = 0xad,
  i32x4_add = 0xae,
  i32x4_sub = 0xb1,
  i32x4_mul = 0xb5,
  i32x4_min_u = 0xb7,
  f32x4_sqrt = 0xe3,
  f32x4_add = 0xe4,
  f32x4_sub = 0xe5,
  f32x4_mul = 0xe6,
  f32x4_div = 0xe7,
  f32x4_pmin = 0xea,
  f32x4_pmax = 0xeb,
  f32x4_convert_i32x4_s = 0xfa,
};

// The operations that are one instruction on their operands, in order.
constexpr std::pair<Op, Simd> direct[] = {
    {Op::sqrt, Simd::f32x4_sqrt},         {Op::abs, Simd::v128_and},
    {Op::floor, Simd::f32x4_floor},       {Op::round, Simd::f32x4_nearest},
    {Op::negate, Simd::v128_not},         {Op::to_number, Simd::f32x4_convert_i32x4_s},
    {Op::add, Simd::f32x4_add},           {Op::subtract, Simd::f32x4_sub},
    {Op::multiply, Simd::f32x4_mul},      {Op::divide, Simd::f32x4_div},
    {Op::min, Simd::f32x4_pmin},          {Op::max, Simd::f32x4_pmax},
    {Op::less, Simd::f32x4_lt},           {Op::at_most, Simd::f32x4_le},
    {Op::equal, Simd::f32x4_eq},          {Op::both, Simd::v128_and},
    {Op::either, Simd::v128_or},          {Op::where, Simd::v128_and},
    {Op::add_bits, Simd::i32x4_add},      {Op::subtract_bits, Simd::i32x4_sub},
    {Op::multiply_bits, Simd::i32x4_mul}, {Op::and_bits, Simd::v128_and},
    {Op::or_bits, Simd::v128_or},         {Op::xor_bits, Simd::v128_xor},
};

class Bytes {
 public:
  Bytes& byte(std::uint8_t value) {
    bytes.push_back(value);
    return *this;
  }
  Bytes& raw(std::string_view text) {
    for (const char c : text) byte(static_cast<std::uint8_t>(c));
    return *this;
  }
  // LEB128.
  Bytes& number(std::size_t value) {
    for (; value >= 0x80; value >>= 7U) byte(static_cast<std::uint8_t>(value | 0x80U));
    return byte(static_cast<std::uint8_t>(value));
  }
  // What `inner` holds, after its length.
  Bytes& sized(const Bytes& inner) {
    number(inner.bytes.size());
    for (const std::uint8_t value : inner.bytes) byte(value);
    return *this;
  }

  Bytes& op(Plain opcode) { return byte(static_cast<std::uint8_t>(opcode)); }
  Bytes& op(Simd opcode) { return byte(0xfd).number(static_cast<std::size_t>(opcode)); }
  Bytes& get(std::size_t local) { return op(Plain::local_get).number(local); }
  Bytes& set(std::size_t local) { return op(Plain::local_set).number(local); }
  // Below 64, where the signed form is the value itself.
  Bytes& constant(std::size_t value) { return op(Plain::i32_const).number(value); }
  // The immediate of a memory access, which promises no alignment.
  Bytes& offset(std::size_t distance) { return byte(0).number(distance); }
  Bytes& block(Plain opcode) { return op(opcode).byte(0x40); }

  List<std::uint8_t> bytes;
};

// A loop of middling length mostly waits for its own results, so it takes two vectors at a time. The
// processor overlaps the turns of a shorter one itself, and a longer one has enough to get on with.
std::size_t vectors_a_turn(const Code& code) {
  return !code.has_sums() && code.loop.size() >= 48 && code.loop.size() <= 160 ? 2 : 1;
}

class LoopWriter {
 public:
  explicit LoopWriter(const Code& code)
      : code_(code),
        vectors_(vectors_a_turn(code)),
        first_spare_(first_plane + code.planes.size()),
        first_held_(first_spare_ + spares),
        first_register_(first_held_ + (code.has_sums() ? code.planes.size() : 0)) {}

  Bytes write() {
    constexpr std::uint8_t i32 = 0x7f;
    constexpr std::uint8_t v128 = 0x7b;
    out_.number(2).number(first_spare_ - position).byte(i32);
    out_.number(first_register_ - first_spare_ + code_.loop_uniforms +
                (code_.registers - code_.uniforms) * vectors_)
        .byte(v128);

    for (std::size_t plane = 0; plane < code_.planes.size(); ++plane) {
      out_.get(planes).op(Plain::i32_load).offset(4 * plane).set(first_plane + plane);
    }
    for (Register r = 0; r < code_.loop_uniforms; ++r) {
      out_.get(uniforms).op(Simd::v128_load).offset(std::size_t{16} * r).set(local(r));
    }
    if (code_.has_sums()) extra_address(1).set(candidate);
    out_.get(count).constant(4).op(Plain::i32_mul).set(count).block(Plain::loop);
    if (vectors_ == 2) place_second_vector();
    code_.has_sums() ? write_sums() : write_body();
    out_.get(position).constant(16 * vectors_).op(Plain::i32_add).op(Plain::local_tee).number(position);
    out_.get(count).op(Plain::i32_lt_u).op(Plain::br_if).number(0).op(Plain::end).op(Plain::end);
    return std::move(out_);
  }

 private:
  // Locals. Within the loop, `count` and the positions are in bytes of a plane.
  enum : std::uint8_t {
    uniforms,
    planes,
    count,
    position,
    second_position,
    candidate,
    last_candidate,
    other,
    first_plane
  };
  static constexpr std::size_t spares = 4;

  std::size_t local(Register r) const {
    if (r < code_.uniforms) return first_register_ + r;
    return first_register_ + code_.loop_uniforms + (r - code_.uniforms) * vectors_ + vector_;
  }
  Bytes& push(Register r) { return out_.get(local(r)); }
  // Leaves the plane's address and the position on the stack.
  Bytes& locate(std::uint32_t plane) { return out_.get(first_plane + plane).get(position + vector_); }

  void write_body() {
    for (std::size_t next = 0; next < code_.loop.size();) {
      const Instruction& instruction = code_.loop[next++];
      if (instruction.op == Op::skip_unless) {
        open_block(instruction.operands[0]);
      } else if (instruction.op == Op::end_of_block) {
        next += close_block(std::span(code_.loop).subspan(next));
      } else {
        write_for_each_vector(instruction);
      }
    }
  }

  // See Code::has_sums.
  Bytes& extra_address(std::size_t which) {
    return out_.get(planes).op(Plain::i32_load).offset(4 * (code_.planes.size() + which));
  }

  // A vector's own values and its totals are held in a local for each plane while it goes through its
  // candidates.
  void write_sums() {
    vector_ = 0;
    for (const Instruction& instruction : code_.loop) {
      if (instruction.op == Op::load)
        locate(instruction.detail).op(Plain::i32_add).op(Simd::v128_load).offset(0);
      if (instruction.op == Op::sum) out_.constant(0).op(Simd::i32x4_splat);
      if (instruction.op == Op::load || instruction.op == Op::sum) out_.set(first_held_ + instruction.detail);
    }
    extra_address(0).get(position).constant(2).op(Plain::i32_shr_u).op(Plain::i32_add);
    out_.op(Plain::i32_load).offset(0).constant(2).op(Plain::i32_shl);
    extra_address(1).op(Plain::i32_add).set(last_candidate);

    out_.get(candidate).get(last_candidate).op(Plain::i32_lt_u).block(Plain::if_).block(Plain::loop);
    out_.get(candidate).op(Plain::i32_load).offset(0).constant(2).op(Plain::i32_shl).set(other);
    write_body();
    out_.get(candidate).constant(4).op(Plain::i32_add).op(Plain::local_tee).number(candidate);
    out_.get(last_candidate).op(Plain::i32_lt_u).op(Plain::br_if).number(0).op(Plain::end).op(Plain::end);

    vector_ = 0;
    for (const Instruction& instruction : code_.loop) {
      if (instruction.op != Op::sum) continue;
      locate(instruction.detail)
          .op(Plain::i32_add)
          .get(first_held_ + instruction.detail)
          .op(Simd::v128_store)
          .offset(0);
    }
  }

  // Where only one vector is left, the second is the first again. Outputs come last, so the two agree.
  void place_second_vector() {
    out_.get(position).constant(16).op(Plain::i32_add).op(Plain::local_tee).number(second_position);
    out_.get(position).get(second_position).get(count).op(Plain::i32_lt_u).op(Plain::select);
    out_.set(second_position);
  }

  void write_for_each_vector(const Instruction& instruction) {
    for (vector_ = 0; vector_ < vectors_; ++vector_) write(instruction);
  }

  void open_block(Register condition) {
    for (vector_ = 0; vector_ < vectors_; ++vector_) push(condition);
    if (vectors_ == 2) out_.op(Simd::v128_or);
    out_.op(Simd::v128_any_true).block(Plain::if_);
  }

  // A block is followed by the selects that it is for. They go inside it, since where it is skipped they
  // only copy. Gives how many of `rest` that takes.
  std::size_t close_block(std::span<const Instruction> rest) {
    const Register condition = rest[0].operands[0];
    std::size_t taken = 0;
    while (rest[taken].op == Op::rarely && rest[taken].operands[0] == condition) {
      write_for_each_vector(rest[taken]);
      if (rest[taken++].result == condition) break;
    }
    out_.op(Plain::else_);
    for (const Instruction& select : rest.first(taken))
      write_for_each_vector({Op::copy, select.type, select.result, {select.operands[2]}});
    out_.op(Plain::end);
    return taken;
  }

  void shuffle(std::size_t low, std::size_t high, const std::array<std::uint8_t, 4>& lanes) {
    out_.get(low).get(high).op(Simd::i8x16_shuffle);
    for (std::uint8_t byte = 0; byte < 16; ++byte) out_.byte(4 * lanes[byte / 4] + byte % 4);
  }

  void write_records(const Instruction& instruction) {
    const std::size_t width = operand_count(instruction.op);
    for (std::size_t pair = 0; pair < 2; ++pair) {
      const std::size_t a = local(instruction.operands[2 * pair]);
      const std::size_t b = local(instruction.operands[std::min(2 * pair + 1, width - 1)]);
      shuffle(a, b, {0, 4, 1, 5});
      out_.set(first_spare_ + pair);
      shuffle(a, b, {2, 6, 3, 7});
      out_.set(first_spare_ + 2 + pair);
    }
    for (std::size_t lane = 0; lane < 4; ++lane) {
      const std::size_t pairs = first_spare_ + lane / 2 * 2;
      const auto half = static_cast<std::uint8_t>(lane % 2 * 2);
      locate(instruction.detail).constant(width).op(Plain::i32_mul).op(Plain::i32_add);
      shuffle(pairs, pairs + 1,
              {half, std::uint8_t(half + 1), std::uint8_t(half + 4), std::uint8_t(half + 5)});
      out_.op(Simd::v128_store).offset(4 * width * lane);
    }
  }

  // There is no gather, so each lane is loaded alone.
  void write_lookup(const Instruction& instruction) {
    const std::size_t offsets = first_spare_;
    const std::size_t gathered = first_spare_ + 1;
    push(instruction.operands[0]);
    push(instruction.operands[1]).op(Simd::i32x4_min_u).constant(2).op(Simd::i32x4_shl).set(offsets);
    for (std::uint8_t lane = 0; lane < 4; ++lane) {
      out_.get(first_plane + instruction.detail).get(offsets).op(Simd::i32x4_extract_lane).byte(lane);
      out_.op(Plain::i32_add);
      if (lane == 0) {
        out_.op(Simd::v128_load32_splat).offset(0);
      } else {
        out_.get(gathered).op(Simd::v128_load32_lane).offset(0).byte(lane);
      }
      if (lane != 3) out_.set(gathered);
    }
  }

  void write(const Instruction& instruction) {
    const auto& [op, type, result, operands, detail] = instruction;
    switch (op) {
      case Op::load:
        code_.has_sums() ? out_.get(first_held_ + detail)
                         : locate(detail).op(Plain::i32_add).op(Simd::v128_load).offset(0);
        break;
      case Op::other:
        out_.get(first_plane + detail).get(other).op(Plain::i32_add).op(Simd::v128_load32_splat).offset(0);
        break;
      case Op::sum:
        out_.get(first_held_ + detail);
        push(operands[0]).op(Simd::f32x4_add).set(first_held_ + detail);
        break;
      case Op::lookup:
        write_lookup(instruction);
        break;
      case Op::shift_left:
      case Op::shift_right:
        push(operands[0]).constant(detail).op(op == Op::shift_left ? Simd::i32x4_shl : Simd::i32x4_shr_u);
        break;
      case Op::to_bits:
        push(operands[0]);
        push(operands[1]).op(Simd::f32x4_add);
        push(operands[1]).op(Simd::i32x4_sub);
        break;
      case Op::select:
      case Op::rarely:
        push(operands[1]);
        push(operands[2]);
        push(operands[0]).op(Simd::v128_bitselect);
        break;
      case Op::store:
        locate(detail).op(Plain::i32_add);
        push(operands[0]).op(Simd::v128_store).offset(0);
        break;
      case Op::flag:
        locate(detail).constant(4).op(Plain::i32_shr_u).op(Plain::i32_add);
        push(operands[0]).op(Simd::i32x4_bitmask).op(Plain::i32_store8).offset(0);
        break;
      case Op::record3:
      case Op::record4:
        write_records(instruction);
        break;
      default:
        for (std::size_t k = 0; k < operand_count(op); ++k) push(operands[k]);
        for (const auto& [known, opcode] : direct) {
          if (known == op) out_.op(opcode);
        }
    }
    if (has_result(op)) out_.set(local(result));
  }

  const Code& code_;
  const std::size_t vectors_;
  const std::size_t first_spare_;
  const std::size_t first_held_;
  const std::size_t first_register_;
  std::size_t vector_ = 0;  // The one that is being written for.
  Bytes out_;
};

}  // namespace

List<std::uint8_t> emit_wasm(const Code& code) {
  using namespace std::string_view_literals;
  Bytes module;
  const auto section = [&](std::uint8_t id, const Bytes& entry) {
    module.byte(id).number(entry.bytes.size() + 1).byte(1);
    for (const std::uint8_t value : entry.bytes) module.byte(value);
  };
  module.raw("\0asm\1\0\0\0"sv);
  section(1, Bytes().raw("\x60\3\x7f\x7f\x7f\0"sv));     // The type (i32, i32, i32) -> ().
  section(2, Bytes().raw("\3env\6memory\2\0\0"sv));      // An import: a memory of any size.
  section(3, Bytes().byte(0));                           // A function of that type,
  section(7, Bytes().raw("\3run\0\0"sv));                // its export,
  section(10, Bytes().sized(LoopWriter(code).write()));  // and its body.
  return std::move(module.bytes);
}

}  // namespace sparkfield::program
