// Any text, in any place for a formula, is refused with its path and a column, or else plays with
// finite numbers. Most texts follow the grammar but for a slip, so that they get past the first token.
#include <gtest/gtest.h>

#include "format/formula_functions.hpp"
#include "fuzz/targets.hpp"
#include "world/world.hpp"

namespace sparkfield {
namespace {

class FormulaWriter {
 public:
  explicit FormulaWriter(Bytes& bytes) : bytes_(bytes) {}

  std::string number(int depth) {
    switch (depth == 0 ? 0 : bytes_.below(8)) {
      case 1:
        return "(" +
               join({number(depth - 1), pick({" + ", "-", " * ", "/", " % ", " ** "}), number(depth - 1)}) +
               ")";
      case 2:
        return join({truth(depth - 1), " ? ", number(depth - 1), " : -", number(depth - 1)});
      case 3:
        return join({vector(depth - 1), pick({".x", ".zy.y", ".yzx.z"})});
      case 4:
        return "random(" + number(depth - 1) + ")";
      case 5:
      case 6:
        return call(depth - 1);
      default:
        return pick({"age", "life", "progress", "speed", "spin", "index", "count", "time", "dt", "fuse",
                     "params.n", "random()", "0", "2", "3", ".5", "1e-40", "3e38", "PI"});
    }
  }

  std::string vector(int depth) {
    if (depth == 0 || bytes_.one_in(2)) return pick({"position", "velocity", "params['v']", "params.c.gbr"});
    return join({pick({"vec3(", "curl(", "normalize(velocity * (", "cross(position, ("}), number(depth - 1),
                 ")"}) +
           (bytes_.one_in(2) ? ")" : "");
  }

  std::string truth(int depth) {
    const std::string test =
        join({"((", number(depth), pick({") < (", ") >= (", ") == (", ") !== ("}), number(depth), "))"});
    return depth > 0 && bytes_.one_in(3) ? join({test, pick({" && ", " || !", " != "}), truth(depth - 1)})
                                         : test;
  }

  std::string assignment(int depth) {
    return join({pick({"fuse", "life", "spin", "position", "velocity.zx", "position.y"}),
                 pick({" = ", " += ", " *= ", " /= "}), number(depth)});
  }

  std::string with_slips(std::string text) {
    while (bytes_.one_in(3)) {
      const std::size_t at = bytes_.below(text.size() + 1);
      const std::string stray = bytes_.one_in(2)
                                    ? std::string(1, static_cast<char>(bytes_.byte()))
                                    : pick({"", "(", ")", ",", ".", "'", "?", "=", "e", "true", "params"});
      text.replace(at, bytes_.below(4), stray);
    }
    return text.empty() || text.size() > limits::formula_length ? "?" : text;
  }

 private:
  // A braced list is worked out in order, which a sum of strings is not.
  static std::string join(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) text += part;
    return text;
  }
  std::string pick(std::initializer_list<const char*> words) {
    return words.begin()[bytes_.below(words.size())];
  }

  std::string call(int depth) {
    const Function& function = formula_functions()[bytes_.below(formula_functions().size())];
    if (function.parameters.empty()) return number(depth);
    std::string text = "length(" + std::string(function.name) + "(";
    for (std::size_t k = 0; k < function.least; ++k) text += (k == 0 ? "" : ", ") + number(depth);
    return text + "))";
  }

  Bytes& bytes_;
};

// Gives the path of the field.
std::string place_formula(ParticleType& type, Bytes& bytes) {
  FormulaWriter writer(bytes);
  const auto number = [&] { return Value::formula(writer.with_slips(writer.number(3))); };
  switch (bytes.below(9)) {
    case 0:
      type.step = {writer.with_slips(writer.assignment(3))};
      return "step[0]";
    case 1:
      type.birth = {writer.with_slips(writer.assignment(3))};
      return "birth[0]";
    case 2:
      type.die_when = writer.with_slips(writer.truth(2));
      return "dieWhen";
    case 3:
      type.variables[0].value[0] = number();
      return "variables.fuse";
    case 4:
      type.life = number();
      return "life";
    case 5:
      type.look->size = number();
      return "look.size";
    case 6:
      type.look->color = Value::formula(writer.with_slips("hsl(" + writer.number(3) + ", 1, 0.5)"));
      return "look.color";
    case 7:
      type.emit[0].speed = number();
      return "emit[0].speed";
    default:
      type.forces = {Field{vector_formula(writer.with_slips(writer.vector(3)))}};
      return "forces[0].acceleration";
  }
}

}  // namespace

bool fuzz_formula(Bytes bytes) {
  Emission burst;
  burst.particle = "a";
  burst.on = Emission::On::birth;
  burst.count = 5;
  burst.speed = 2;
  ParticleType type{
      .name = "a", .life = 1, .generations = 1, .look = Look(), .emit = {burst}, .variables = {{"fuse"}}};
  const std::string path = "particles.a." + place_formula(type, bytes);

  const std::unique_ptr<World> world = World::create({.capacity = 20}).value;
  const Result<EffectHandle> compiled =
      world->compile({"a", {{"n", {1}}, {"v", {1, 2, 3}}, {"c", {1, 0.5F, 0, 1}}}, {type}});
  if (!compiled) {
    EXPECT_EQ(compiled.path, path);
    EXPECT_TRUE(compiled.problem.starts_with(path + ": column " + std::to_string(compiled.column) + ": "))
        << compiled.problem;
    EXPECT_TRUE(compiled.column >= 1 && compiled.column <= limits::formula_length + 1);
    return false;
  }
  EXPECT_TRUE(world->play(compiled.value));
  for (int step = 0; step < 3; ++step) {
    EXPECT_EQ(world->step(0.1), Status::ok);
    const Reading seen = world->read().value;
    for (const auto numbers : {seen.position, seen.velocity, seen.age, seen.size})
      EXPECT_TRUE(is_within(numbers, 3e38F)) << path;
  }
  return true;
}

}  // namespace sparkfield
