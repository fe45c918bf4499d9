#include "format/formula_calls.hpp"

#include "format/formula_functions.hpp"
#include "format/formula_names.hpp"
#include "format/text.hpp"
#include "math/random.hpp"
#include "math/trig.hpp"
#include "program/clocks.hpp"
#include "program/functions.hpp"
#include "program/noise.hpp"

namespace sparkfield {
namespace {

Number record_random(FormulaReader& reader, const Token& name, std::span<const Term> arguments) {
  if (is_absent(reader, name, reader.context.why_no_chance)) return {};
  if (arguments.size() > 1)
    reader.fail(name, "expected random() or random(k); for a range, write mix(low, high, random())");
  const Bits salt = program::uniform_bits(derive_key(reader.formula.salt, reader.draws++), name.text.data());
  if (arguments.empty()) return reader.context.draw(salt);
  // This also turns -0 into 0.
  const Number given = reader.as(Term::Type::number, arguments[0], name)[0];
  const Number k = select(is_finite(given), given, 0);
  return reader.context.draw(scramble(Bits(select(abs(k) > 0, k, 0)) + salt));
}

void fail_on_unknown_function(FormulaReader& reader, const Token& name) {
  Suggestion nearest(name.text == "lerp" ? "mix" : name.text);
  for (const std::string_view special : special_functions) nearest.consider(special);
  for (const Function& function : formula_functions()) {
    if (!function.parameters.empty()) nearest.consider(function.name);
  }
  reader.fail(name,
              nearest.best.empty() ? "there is no function @; they have GLSL's names"
                                   : "there is no function @; did you mean @?",
              {name.text, nearest.best});
}

// The type that the arguments have in common.
Term::Type common_type(FormulaReader& reader, const Token& name, Function::Takes takes,
                       std::span<const Term> arguments) {
  Term::Type type = takes == Function::Takes::vectors ? Term::Type::vector : Term::Type::number;
  for (const Term& argument : arguments) {
    if (argument.type == Term::Type::truth) reader.as(Term::Type::number, argument, name);
    if (argument.type == Term::Type::color && takes == Function::Takes::point)
      reader.as(Term::Type::vector, argument, name);
    if (argument.type == Term::Type::number || takes == Function::Takes::parts) continue;
    if (type != Term::Type::number) reader.as(type, argument, name);
    type = argument.type;
  }
  return type;
}

// Gives how many numbers the arguments hold, which may be more than `numbers` has room for.
std::size_t take_apart(const Function& function, std::span<const Term> arguments,
                       std::span<Term, 4> numbers) {
  std::size_t count = 0;
  for (const Term& argument : arguments) {
    for (std::size_t c = 0; c < argument.size(); ++c) numbers[count++ % numbers.size()] = argument[c];
  }
  if (count != 1 || function.name == "hsl") return count;
  // One number stands for all the parts.
  for (; count < function.least; ++count) numbers[count] = numbers[0];
  return count;
}

// After which a function repeats in its first argument, if it does.
std::optional<Number> period_of(std::string_view function, std::span<const Term> arguments,
                                std::size_t part) {
  if (function == "sin" || function == "cos" || function == "tan") return tau;
  if (function == "mod" || function == "%") return arguments[1][part];
  if (function == "noise" || function == "curl") return static_cast<float>(program::noise_period);
  if (function == "fract") return 1;
  if (function == "hsl") return 360;
  return {};
}

// Keeps what repeats smooth, however large a clock in it grows.
List<Term> within_periods(std::string_view function, std::span<const Term> arguments) {
  List<Term> reduced(arguments.begin(), arguments.end());
  Term& first = reduced[0];
  for (std::size_t part = 0; part < first.size(); ++part) {
    // One number cannot be within the several periods of a vector.
    const bool is_widened = arguments.size() == 2 && arguments[1].size() > first.size();
    if (const std::optional<Number> period = period_of(function, arguments, part); period && !is_widened)
      first.parts[part] = within_period(first.parts[part], *period);
  }
  return reduced;
}

}  // namespace

// Not inlined, so that its frame is not part of every level of nesting.
[[gnu::noinline]] Term record_call(FormulaReader& reader, const Token& name,
                                   std::span<const Term> arguments) {
  if (name.text == "random") return record_random(reader, name, arguments);
  const Function* const function = find_function(name.text);
  if (function == nullptr) {
    fail_on_unknown_function(reader, name);
    return {};
  }
  const Term::Type type = common_type(reader, name, function->takes, arguments);
  const bool takes_parts = function->takes == Function::Takes::parts;
  std::array<Term, 4> numbers;
  const std::size_t count = takes_parts ? take_apart(*function, arguments, numbers) : arguments.size();
  if (count < function->least || count > function->most) {
    reader.fail(name, "expected #(#), got # ##",
                {function->name, function->parameters, std::to_string(count),
                 takes_parts ? "number" : "argument", count == 1 ? "" : "s"});
  }
  if (!reader.scope.outcome) return {};

  const bool keeps_type =
      function->takes == Function::Takes::any || function->takes == Function::Takes::vectors;
  return reader.counted(name, [&] {
    const List<Term> given =
        within_periods(function->name, takes_parts ? std::span(numbers).first(count) : arguments);
    Term result;
    result.type = keeps_type ? type : function->made;
    for (std::size_t part = 0; part < result.size(); ++part)
      result.parts[part] = function->part_of_result({given, type, reader.context.seed, part});
    return result;
  });
}

}  // namespace sparkfield
