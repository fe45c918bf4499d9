// `random_programs wasm|glsl COUNT` prints a line of JSON for each program: its emitted code, its
// inputs, and what the interpreter gives. Every number is printed as its bits.
//
// Both back ends read one schedule, so the interpreter is first checked here against a plain walk of the
// graph, a lane at a time. A difference ends the run with an error.
#include <cmath>
#include <cstdio>
#include <string>

#include "program/backends/glsl.hpp"
#include "program/backends/interpreter.hpp"
#include "program/backends/wasm.hpp"
#include "program/print.hpp"
#include "program/program.hpp"
#include "random-programs/generator.hpp"

namespace sparkfield::program {
namespace {

using Plane = std::vector<std::uint32_t>;

float as_float(std::uint32_t bits) { return std::bit_cast<float>(bits); }
std::uint32_t as_bits(float number) { return std::bit_cast<std::uint32_t>(number); }

std::string list(const auto& numbers) {
  std::string text;
  for (const auto number : numbers) text.append(text.empty() ? "" : ",").append(std::to_string(number));
  return "[" + text + "]";
}

std::string lists(const std::vector<Plane>& planes) {
  std::string text;
  for (const Plane& plane : planes) text.append(text.empty() ? "" : ",").append(list(plane));
  return "[" + text + "]";
}

std::string as_json(std::string_view lines) {
  std::string text = "\"";
  for (const char c : lines) text += c == '\n' ? "\\n" : std::string(1, c);
  return text + "\"";
}

class Case {
 public:
  Case(std::uint32_t seed, bool for_shaders)
      : random_(seed, for_shaders),
        extract_(random_.record()),
        program_(extract_),
        // One in 16 is longer than a strip of the interpreter.
        count_(for_shaders ? 16 : (seed % 16 == 15 ? 257 : 1) + random_.below(22)),
        before_(slot::end) {
    for (float& input : inputs_) input = random_.real();
    const std::size_t lanes = (count_ + 3) / 4 * 4;
    for (Slot s = 0; s < slot::end; ++s) {
      before_[s].resize(s == slot::table     ? table_size
                        : s == slot::triples ? 3 * lanes + 1
                        : s == slot::quads   ? 4 * lanes
                                             : lanes);
      if (s >= slot::results && s != slot::table) continue;
      for (std::uint32_t& entry : before_[s])
        entry = s == slot::bits ? random_.word() : as_bits(random_.real());
    }
    after_ = before_;
    std::vector<float*> addresses;
    for (const Slot s : program_.code().planes)
      addresses.push_back(reinterpret_cast<float*>(after_[s].data()));
    program_.prepare(inputs_.data());
    interpret_loop(program_.code(), program_.uniforms().data(), addresses.data(), count_);
  }

  bool agrees_with_graph() {
    for (std::size_t lane = 0; lane < count_; ++lane) {
      const Plane values = walk(lane, false);
      for (const Output& output : extract_.outputs) {
        const std::size_t width = operand_count(output.op);
        for (std::size_t k = 0; k < width; ++k) {
          const Plane& plane = after_[output.plane];
          const std::uint32_t got = output.op != Op::flag
                                        ? plane[lane * width + k]
                                        : 0 - (plane[lane / 16] >> (lane / 4 % 4 * 8 + lane % 4) & 1);
          const std::uint32_t wanted = values[output.values[k]];
          const bool is_number = output.op != Op::flag && output.plane != slot::bits_result;
          if (got != wanted && !(is_number && std::isnan(as_float(got)) && std::isnan(as_float(wanted))))
            return false;
        }
      }
    }
    return true;
  }

  std::string describe(bool for_shaders) {
    const Code& code = program_.code();
    Plane uniforms;
    for (Register r = 0; r < code.loop_uniforms; ++r)
      uniforms.push_back(as_bits(program_.uniforms()[r].first()));
    std::string text = "{\"count\":" + std::to_string(count_) + ",\"listing\":" + as_json(print(code)) +
                       ",\"uniforms\":" + list(uniforms) + ",\"before\":" + lists(before_) +
                       ",\"after\":" + lists(after_);
    if (!for_shaders)
      return text + ",\"planes\":" + list(code.planes) + ",\"module\":" + list(emit_wasm(code)) + "}";
    using enum Type;
    constexpr std::array parameters{number, number, number, bits, number, number, number, bits, truth};
    return text + ",\"glsl\":" + as_json(emit_glsl(code, {"run", parameters, slot::results})) +
           ",\"steady\":" + lists(find_steady()) + "}";
  }

 private:
  // The value of each node. Where it is `shaken`, arithmetic is out by up to two units in the last place.
  Plane walk(std::size_t lane, bool shaken) {
    const Graph& graph = extract_.graph;
    Plane values(graph.size());
    for (NodeId id = 0; id < graph.size(); ++id) {
      const Node& node = graph[id];
      std::array<std::uint32_t, 3> x{};
      for (std::size_t k = 0; k < operand_count(node.op); ++k) x[k] = values[node.operands[k]];
      values[id] = node.op == Op::input          ? as_bits(inputs_[node.detail])
                   : node.op == Op::load         ? before_[node.detail][lane]
                   : node.op == Op::lookup       ? before_[node.detail][std::min(x[0], x[1])]
                   : operand_count(node.op) == 0 ? node.detail
                                                 : evaluate(node.op, x, node.detail);
      const bool rounds = node.op == Op::sqrt || (node.op >= Op::add && node.op <= Op::divide);
      if (shaken && rounds && !is_uniform(node.rate) && std::isnormal(as_float(values[id])))
        values[id] += random_.below(5) - 2;
    }
    return values;
  }

  // A GPU may round differently, which a floor or a hash can make into any difference at all. So a result
  // is compared only if small errors on the way leave it within 1e-5. Gives 1 or 0, by output and lane.
  std::vector<Plane> find_steady() {
    std::vector<Plane> steady(extract_.outputs.size(), Plane(count_, 1));
    for (std::size_t lane = 0; lane < count_; ++lane) {
      const Plane exact = walk(lane, false);
      for (int trial = 0; trial < 6; ++trial) {
        const Plane shaken = walk(lane, true);
        for (std::size_t k = 0; k < steady.size(); ++k) {
          const NodeId id = extract_.outputs[k].values[0];
          const float x = as_float(exact[id]);
          const bool holds = extract_.outputs[k].plane >= slot::bits_result
                                 ? shaken[id] == exact[id]
                                 : std::abs(as_float(shaken[id]) - x) <= 1e-5F * std::max(1.0F, std::abs(x));
          if (!holds) steady[k][lane] = 0;
        }
      }
    }
    return steady;
  }

  Generator random_;
  Extract extract_;
  Program program_;
  std::size_t count_;
  std::array<float, input_count> inputs_{};
  std::vector<Plane> before_, after_;  // By slot.
};

}  // namespace
}  // namespace sparkfield::program

int main(int count, char** arguments) {
  if (count != 3) return 2;
  const bool for_shaders = arguments[1] == std::string_view("glsl");
  for (int seed = 0; seed < std::stoi(arguments[2]); ++seed) {
    sparkfield::program::Case one(seed, for_shaders);
    if (!one.agrees_with_graph()) {
      std::fprintf(stderr, "The interpreter differs from the graph for seed %d:\n%s\n", seed,
                   one.describe(for_shaders).c_str());
      return 1;
    }
    std::puts(one.describe(for_shaders).c_str());
  }
}
