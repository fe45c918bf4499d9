#include "effect/formula.hpp"

#include <numbers>

#include "effect/formula_functions.hpp"
#include "effect/formula_tokens.hpp"
#include "effect/text.hpp"
#include "math/random.hpp"
#include "program/functions.hpp"

namespace sparkfield {
namespace {

std::string in_words(Term::Type type) {
  static constexpr std::array texts{"a truth value", "a number", "a pair", "a vector", "a colour"};
  return texts[static_cast<std::size_t>(type)];
}

// How a value of another type is most likely made into one of this.
const char* cure_for(Term::Type wanted, Term::Type given) {
  if (wanted == Term::Type::truth) return "; compare two numbers, as in age > 1";
  if (given == Term::Type::truth) return "; choose with it, as in age > 1 ? 2 : 0";
  if (wanted == Term::Type::color) return "; make one with rgb() or hsl()";
  if (wanted == Term::Type::number) return "; take a part such as .x, or its length()";
  return "; make one with vec3(), or take parts such as .xyz";
}

// How tightly a binary operator binds, or 0 for any other token.
int tightness(const Token& token) {
  static constexpr std::array<std::string_view, 6> levels{
      " || ", " && ", " == != === !== ", " < <= > >= ", " + - ", " * / % "};
  for (std::size_t level = 0; level < levels.size() && token.type == Token::Type::mark; ++level) {
    if (levels[level].find(" " + std::string(token.text) + " ") != std::string::npos) return level + 1;
  }
  return 0;
}

// After a mistake every token is the end, so the reading unwinds with no checks of its own.
class Parser {
 public:
  Parser(const Formula& formula, Subject& subject)
      : formula_(formula), subject_(subject), scope_(*subject.scope) {
    token_ = read_token(formula.text, scope_.outcome ? 0 : formula.text.size());
  }

  Term whole(std::optional<Term::Type> wanted) {
    const Token start = token_;
    const Term term = expression();
    finish();
    return as(wanted.value_or(term.type == Term::Type::truth ? Term::Type::number : term.type), term, start);
  }

  void assignment() {
    const Token target = take();
    if (target.type != Token::Type::name)
      return unexpected(target, "an assignment, such as fuse = fuse - dt");
    const std::size_t place = find_name(target);
    if (place == subject_.names.size()) return;
    Term value = subject_.names[place].value;
    const Rule* const bounds = subject_.names[place].bounds;
    if (bounds == nullptr) {
      return fail(target, in_quotes(target.text) +
                              " cannot be set; set a variable, position, velocity, life, "
                              "rotation or spin");
    }
    Parts parts{value.type, {0, 1, 2, 3}};
    if (take_if(".")) parts = read_parts(value);
    const Token mark = take();
    if (mark.text != "=" &&
        (mark.text.size() != 2 || std::string_view("+=-=*=/=").find(mark.text) % 2 != 0)) {
      return unexpected(mark, "\"=\"");
    }
    const Token start = token_;
    Term given = expression();
    if (mark.text != "=") given = call({mark.type, mark.text.substr(0, 1)}, {parts.of(value), given});
    take_if(";");
    finish();

    given = hold_within(as(parts.type, given, start), bounds->min, bounds->max);
    for (std::size_t k = 0; k < given.size(); ++k) value.parts[parts.which[k]] = given[k];
    subject_.names[place].value = value;
    if (place == Subject::velocity) subject_.set_velocity(value.vector());
  }

 private:
  // What a swizzle takes.
  struct Parts {
    Term::Type type;
    std::array<std::size_t, 4> which;

    Term of(const Term& whole) const {
      Term term;
      term.type = type;
      for (std::size_t k = 0; k < term.size(); ++k) term.parts[k] = whole.parts[which[k]];
      return term;
    }
  };

  void fail(const Token& at, const std::string& problem, Status status = Status::invalid_effect) {
    token_ = read_token(formula_.text, formula_.text.size());
    if (!scope_.outcome) return;
    const std::uint32_t column = column_of(formula_.text, at);
    std::string path(formula_.path);
    scope_.outcome =
        Result<bool>::failure(status, path + ": column " + std::to_string(column) + ": " + problem, path);
    scope_.outcome.column = column;
  }

  void unexpected(const Token& token, const std::string& wanted) {
    const char* const hint = token.text == "^"   ? "; a power is written **"
                             : token.text == "=" ? "; a comparison is written =="
                                                 : "";
    fail(token, "expected " + wanted + ", got " +
                    (token.type == Token::Type::end ? "the end of the formula" : in_quotes(token.text)) +
                    hint);
  }

  Token take() {
    const Token taken = token_;
    const auto after = static_cast<std::size_t>(taken.text.data() - formula_.text.data()) + taken.text.size();
    token_ = read_token(formula_.text, scope_.outcome ? after : formula_.text.size());
    return taken;
  }
  bool take_if(std::string_view mark) { return token_.text == mark && !take().text.empty(); }
  void expect(std::string_view mark) {
    if (!take_if(mark)) unexpected(token_, in_quotes(mark));
  }
  void finish() {
    if (token_.type != Token::Type::end) unexpected(token_, "an operator or the end of the formula");
  }

  Term as(Term::Type wanted, Term term, const Token& at) {
    const bool widens =
        term.type == Term::Type::number && (wanted == Term::Type::pair || wanted == Term::Type::vector);
    if (term.type != wanted && !widens) {
      fail(at, "expected " + in_words(wanted) + ", got " + in_words(term.type) + cure_for(wanted, term.type));
    }
    if (widens) term.parts = {term[0], term[0], wanted == Term::Type::vector ? term[0] : Number()};
    term.type = wanted;
    return term;
  }

  Term expression() {
    const Token start = token_;
    const Term condition = binary(1);
    if (token_.text != "?") return condition;
    const Token mark = take();
    const Truth holds = as(Term::Type::truth, condition, start).truth();
    const Term yes = nested(&Parser::expression);
    expect(":");
    const Term no = nested(&Parser::expression);
    const Term::Type type = yes.type == Term::Type::number ? no.type : yes.type;
    Term chosen = as(type, yes, mark);
    const Term other = as(type, no, mark);
    for (std::size_t c = 0; c < chosen.size(); ++c) chosen.parts[c] = select(holds, chosen[c], other[c]);
    return chosen;
  }

  Term nested(Term (Parser::*read)()) {
    if (++depth_ > limits::formula_depth) {
      fail(token_,
           "a formula may nest at most " + std::to_string(limits::formula_depth) + " deep; use variables",
           Status::limit_exceeded);
    }
    const Term term = (this->*read)();
    --depth_;
    return term;
  }

  Term binary(int loosest) {
    Term left = unary();
    for (int level = 0; (level = tightness(token_)) >= loosest;) {
      const Token mark = take();
      const Term right = binary(level + 1);
      left = level > 4 ? call(mark, {left, right}) : Term(compare(mark, left, right));
    }
    return left;
  }

  Truth compare(const Token& mark, const Term& left, const Term& right) {
    const char first = mark.text[0];
    const bool of_truths =
        first == '&' || first == '|' || (left.type == Term::Type::truth && first != '<' && first != '>');
    const Term::Type type = of_truths ? Term::Type::truth : Term::Type::number;
    const Number a = as(type, left, mark)[0];
    const Number b = as(type, right, mark)[0];
    if (first == '&') return Truth(a) & Truth(b);
    if (first == '|') return Truth(a) | Truth(b);
    if (first == '<') return mark.text == "<" ? a < b : a <= b;
    if (first == '>') return mark.text == ">" ? a > b : a >= b;
    const Truth is_equal = of_truths ? select(Truth(a), Truth(b), ~Truth(b)) : equal(a, b);
    return first == '=' ? is_equal : ~is_equal;
  }

  Term unary() {
    if (token_.text != "-" && token_.text != "+" && token_.text != "!") return power();
    const Token mark = take();
    const Term operand = nested(&Parser::unary);
    if (mark.text == "!") return ~as(Term::Type::truth, operand, mark).truth();
    return call(mark, {Number(), operand});
  }

  Term power() {
    Term base = primary();
    while (take_if(".")) base = read_parts(base).of(base);
    if (token_.text != "**") return base;
    const Token mark = take();
    const Token exponent = token_;
    const Term raised_to = nested(&Parser::unary);
    // Squares and cubes are common, and far cheaper as products.
    const bool is_small = (exponent.text == "2" || exponent.text == "3") &&
                          raised_to.type == Term::Type::number && raised_to[0].id == literal(exponent).id;
    if (!is_small) return call(mark, {base, raised_to});
    const Token times{mark.type, mark.text.substr(0, 1)};
    const Term square = call(times, {base, base});
    return exponent.text == "2" ? square : call(times, {square, base});
  }

  Parts read_parts(const Term& whole) {
    const Token letters = take();
    const std::size_t size = whole.type > Term::Type::number ? whole.size() : 0;
    const std::string_view known =
        std::string_view(whole.type == Term::Type::color ? "rgba" : "xyz").substr(0, size);
    if (letters.type != Token::Type::name || letters.text.size() > std::max<std::size_t>(3, size) ||
        letters.text.find_first_not_of(known) != std::string::npos) {
      fail(letters, in_words(whole.type) + " has no part " + in_quotes(letters.text) +
                        (size == 0 ? "" : "; take some of " + std::string(known)));
      return {Term::Type::number, {}};
    }
    Parts parts{static_cast<Term::Type>(letters.text.size()), {}};
    for (std::size_t k = 0; k < letters.text.size(); ++k) parts.which[k] = known.find(letters.text[k]);
    return parts;
  }

  Number literal(const Token& token) {
    const double value = read_number(token.text);
    if (value > 3e38) fail(token, "a number may be at most 3e38");
    return program::tweak(value > 3e38 ? 0 : static_cast<float>(value), token.text.data());
  }

  Term primary() {
    const Token token = take();
    if (token.type == Token::Type::number) return literal(token);
    if (token.type == Token::Type::name) return take_if("(") ? read_call(token) : read_name(token);
    if (token.text != "(") {
      unexpected(token, "a number, a name or \"(\"");
      return {};
    }
    const Term inner = nested(&Parser::expression);
    expect(")");
    return inner;
  }

  std::size_t place_of(std::string_view text) const {
    for (std::size_t place = subject_.names.size(); place-- != 0;) {
      if (subject_.names[place].text == text) return place;
    }
    return subject_.names.size();
  }

  // The end of the names if it cannot be used.
  std::size_t find_name(const Token& token) {
    const std::size_t place = place_of(token.text);
    if (place == subject_.names.size()) {
      unknown_name(token);
      return place;
    }
    if (subject_.before_reading) subject_.before_reading(place);
    return is_absent(token, subject_.names[place].absence) ? subject_.names.size() : place;
  }

  bool is_absent(const Token& token, const char* why) {
    if (why != nullptr) fail(token, in_quotes(token.text) + " has no meaning here: " + why);
    return why != nullptr;
  }

  void unknown_name(const Token& token) {
    std::vector<std::string_view> known{"params", "PI", "true", "false"};
    for (const Name& name : subject_.names) known.push_back(name.text);
    std::string hint = suggest(token.text, known);
    for (const Param& param : scope_.effect.params) {
      if (param.name == token.text) hint = "; did you mean " + in_quotes("params." + param.name) + "?";
    }
    if (find_function(token.text) != nullptr || token.text == "random")
      hint = "; it is a function, so call it with ()";
    if (token.text == "Math") hint = "; write functions alone, as in sin(age)";
    if (hint.empty()) hint = "; declare it under \"variables\", or use one such as age, position or time";
    fail(token, "there is no name " + in_quotes(token.text) + hint);
  }

  Term read_name(const Token& token) {
    if (place_of(token.text) == subject_.names.size()) {
      if (token.text == "params") return is_absent(token, subject_.why_no_params) ? Term() : read_param();
      if (token.text == "PI") return Number(std::numbers::pi_v<float>);
      if (token.text == "true" || token.text == "false") return Truth(token.text == "true");
    }
    const std::size_t place = find_name(token);
    return place < subject_.names.size() ? subject_.names[place].value : Term();
  }

  Term read_param() {
    const bool is_quoted = take_if("[");
    if (!is_quoted) expect(".");
    const Token token = take();
    if (token.type != (is_quoted ? Token::Type::quoted : Token::Type::name)) {
      unexpected(token, "the name of a parameter");
      return {};
    }
    if (is_quoted) expect("]");
    const std::string_view name = is_quoted ? token.text.substr(1, token.text.size() - 2) : token.text;
    std::vector<std::string_view> known;
    for (const Param& param : scope_.effect.params) {
      known.push_back(param.name);
      if (param.name != name) continue;
      Term term;
      term.type = static_cast<Term::Type>(param.value.size());
      const std::size_t first = scope_.facts.param_starts[known.size() - 1];
      for (std::size_t c = 0; c < term.size(); ++c) term.parts[c] = subject_.param(first + c);
      return term;
    }
    const std::string hint = suggest(name, known);
    fail(token, "there is no parameter " + in_quotes(name) +
                    (hint.empty() ? "; declare it under \"params\"" : hint));
    return {};
  }

  Term read_call(const Token& name) {
    std::vector<Term> arguments;
    if (token_.text != ")") {
      do {
        arguments.push_back(nested(&Parser::expression));
      } while (take_if(","));
    }
    if (!take_if(")")) unexpected(token_, "\",\" or \")\"");
    return name.text == "random" ? Term(random(name, arguments)) : call(name, std::move(arguments));
  }

  Number random(const Token& name, std::span<const Term> arguments) {
    if (is_absent(name, subject_.why_no_chance)) return {};
    if (arguments.size() > 1)
      fail(name, "expected random() or random(k); for a range, write mix(low, high, random())");
    const Bits salt = program::tweak_bits(derive_key(formula_.salt, draws_++), name.text.data());
    if (arguments.empty()) return subject_.draw(salt);
    // This also turns -0 into 0.
    const Number k = finite_or_zero(as(Term::Type::number, arguments[0], name)[0]);
    return subject_.draw(scramble(Bits(select(abs(k) > 0, k, 0)) + salt));
  }

  static const Function* find_function(std::string_view name) {
    for (const Function& function : formula_functions()) {
      if (function.name == name) return &function;
    }
    return nullptr;
  }

  Term call(const Token& name, std::vector<Term> arguments) {
    const Function* const function = find_function(name.text);
    if (function == nullptr) {
      std::vector<std::string_view> known{"random"};
      for (const Function& other : formula_functions()) {
        if (!other.parameters.empty()) known.push_back(other.name);
      }
      const std::string hint = name.text == "lerp" ? "; did you mean \"mix\"?" : suggest(name.text, known);
      fail(name, "there is no function " + in_quotes(name.text) +
                     (hint.empty() ? "; they have GLSL's names" : hint));
      return {};
    }
    const std::optional<Term::Type> type = fit_arguments(name, *function, arguments);
    if (!type || !scope_.outcome) return {};

    const program::NodeId before = program::Graph::current().size();
    const bool gives_one =
        function->takes == Function::Takes::any_to_one || function->takes == Function::Takes::point;
    Term result;
    result.type = function->takes == Function::Takes::parts || gives_one ? function->made : *type;
    for (std::size_t part = 0; part < result.size(); ++part) {
      result.parts[part] = function->part_of_result({arguments, *type, subject_.seed, part});
    }
    count_nodes(name, program::Graph::current().size() - before);
    return result;
  }

  // Gives the type that the arguments have in common.
  std::optional<Term::Type> fit_arguments(const Token& name, const Function& function,
                                          std::vector<Term>& arguments) {
    Term::Type type = function.takes == Function::Takes::vectors ? Term::Type::vector : Term::Type::number;
    for (const Term& argument : arguments) {
      if (argument.type == Term::Type::truth) as(Term::Type::number, argument, name);
      if (argument.type == Term::Type::color && function.takes == Function::Takes::point)
        as(Term::Type::vector, argument, name);
      if (argument.type == Term::Type::number || function.takes == Function::Takes::parts) continue;
      if (type != Term::Type::number) as(type, argument, name);
      type = argument.type;
    }
    if (function.takes == Function::Takes::parts) {
      std::vector<Term> numbers;
      for (const Term& argument : arguments) {
        for (std::size_t c = 0; c < argument.size(); ++c) numbers.emplace_back(argument[c]);
      }
      // One number stands for all the parts.
      while (arguments.size() == 1 && arguments[0].size() == 1 && function.name != "hsl" &&
             numbers.size() < function.least) {
        numbers.push_back(arguments[0]);
      }
      arguments = std::move(numbers);
    }
    if (arguments.size() >= function.least && arguments.size() <= function.most) return type;
    fail(name, "expected " + std::string(function.name) + "(" + std::string(function.parameters) + "), got " +
                   std::to_string(arguments.size()) + (arguments.size() == 1 ? " argument" : " arguments"));
    return std::nullopt;
  }

  void count_nodes(const Token& at, std::size_t added) {
    const bool is_long = (nodes_ += added) > limits::formula_nodes;
    if (!is_long && (scope_.formula_nodes += added) <= limits::effect_formula_nodes) return;
    fail(at,
         (is_long ? "a formula may take at most " + std::to_string(limits::formula_nodes)
                  : "the formulas of an effect may take at most " +
                        std::to_string(limits::effect_formula_nodes)) +
             " operations; use fewer or cheaper functions",
         Status::limit_exceeded);
  }

  const Formula& formula_;
  Subject& subject_;
  EffectScope& scope_;
  Token token_;
  std::size_t depth_ = 0;
  std::size_t nodes_ = 0;
  std::uint32_t draws_ = 0;
};

}  // namespace

Term record_formula(const Formula& formula, Subject& subject, std::optional<Term::Type> wanted) {
  return Parser(formula, subject).whole(wanted);
}

void record_assignment(const Formula& formula, Subject& subject) { Parser(formula, subject).assignment(); }

std::string_view assigned_name(std::string_view assignment) { return read_token(assignment, 0).text; }

}  // namespace sparkfield
