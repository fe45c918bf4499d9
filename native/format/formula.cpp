// The grammar of formulas and assignments.
#include "format/formula.hpp"

#include "format/formula_calls.hpp"
#include "format/formula_names.hpp"
#include "format/formula_neighbors.hpp"

namespace sparkfield {
namespace {

// How tightly a binary operator binds, or 0 for any other token.
int tightness(const Token& token) {
  static constexpr std::pair<const char*, int> marks[] = {
      {"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"===", 3}, {"!==", 3}, {"<", 4}, {"<=", 4},
      {">", 4},  {">=", 4}, {"+", 5},  {"-", 5},  {"*", 6},   {"/", 6},   {"%", 6}};
  for (const auto& [mark, level] : marks) {
    if (token.text == mark) return level;
  }
  return 0;
}

class Parser : FormulaReader {
 public:
  using FormulaReader::FormulaReader;

  Term whole(std::optional<Term::Type> wanted) {
    const Token start = next();
    const Term term = expression();
    finish();
    return as(wanted.value_or(term.type == Term::Type::truth ? Term::Type::number : term.type), term, start);
  }

  void assignment() {
    const Token target = take();
    if (target.type != Token::Type::name)
      return unexpected(target, "an assignment, such as fuse = fuse - dt");
    Name* const name = find_name(*this, target, Use::set);
    if (name == nullptr) return;
    Term value = name->value;
    const Rule* const bounds = name->bounds;
    if (bounds == nullptr) {
      return fail(target, "@ cannot be set; set a variable, position, velocity, life, rotation or spin",
                  {target.text});
    }
    Parts parts{value.type, {0, 1, 2, 3}};
    if (take_if(".")) parts = read_parts(value);
    const Token mark = take();
    if (mark.text != "=" &&
        (mark.text.size() != 2 || std::string_view("+=-=*=/=").find(mark.text) % 2 != 0)) {
      return unexpected(mark, "\"=\"");
    }
    const Token start = next();
    Term given = expression();
    if (mark.text != "=") given = operate({mark.type, mark.text.substr(0, 1)}, parts.of(value), given);
    take_if(";");
    finish();

    given = hold_within(as(parts.type, given, start), bounds->min, bounds->max);
    for (std::size_t k = 0; k < given.size(); ++k) value.parts[parts.which[k]] = given[k];
    name->value = value;
    if (name == &context.names[Context::velocity]) context.set_velocity(value.vector());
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

  void finish() {
    if (next().type != Token::Type::end) unexpected(next(), "an operator or the end of the formula");
  }

  Term operate(const Token& mark, const Term& left, const Term& right) {
    return record_call(*this, mark, std::array{left, right});
  }

  Term expression() {
    const Token start = next();
    const Term condition = binary(1);
    if (next().text != "?") return condition;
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
    if (++depth_ > limits::formula_depth)
      exceed(next(), "a formula may nest at most # deep; use variables", limits::formula_depth);
    const Term term = (this->*read)();
    --depth_;
    return term;
  }

  Term binary(int loosest) {
    Term left = unary();
    for (int level = 0; (level = tightness(next())) >= loosest;) {
      const Token mark = take();
      const Term right = binary(level + 1);
      left = level > 4 ? operate(mark, left, right) : Term(compare(mark, left, right));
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
    if (next().text != "-" && next().text != "+" && next().text != "!") return power();
    const Token mark = take();
    const Term operand = nested(&Parser::unary);
    if (mark.text == "!") return ~as(Term::Type::truth, operand, mark).truth();
    return operate(mark, Number(), operand);
  }

  Term power() {
    Term base = primary();
    while (take_if(".")) base = read_parts(base).of(base);
    if (next().text != "**") return base;
    const Token mark = take();
    const Token exponent = next();
    const Term raised_to = nested(&Parser::unary);
    // Squares and cubes are common, and far cheaper as products.
    const bool is_small = (exponent.text == "2" || exponent.text == "3") &&
                          raised_to.type == Term::Type::number && raised_to[0].id == literal(exponent).id;
    if (!is_small) return operate(mark, base, raised_to);
    const Token times{mark.type, mark.text.substr(0, 1)};
    const Term square = operate(times, base, base);
    return exponent.text == "2" ? square : operate(times, square, base);
  }

  Parts read_parts(const Term& whole) {
    const Token letters = take();
    const std::size_t size = whole.type > Term::Type::number ? whole.size() : 0;
    const std::string_view known =
        std::string_view(whole.type == Term::Type::color ? "rgba" : "xyz").substr(0, size);
    if (letters.type != Token::Type::name || letters.text.size() > std::max<std::size_t>(3, size) ||
        letters.text.find_first_not_of(known) != std::string::npos) {
      fail(letters, size == 0 ? "# has no part @" : "# has no part @; take some of #",
           {in_words(whole.type), letters.text, known});
      return {Term::Type::number, {}};
    }
    Parts parts{static_cast<Term::Type>(letters.text.size()), {}};
    for (std::size_t k = 0; k < letters.text.size(); ++k) parts.which[k] = known.find(letters.text[k]);
    return parts;
  }

  Number literal(const Token& token) {
    const double value = read_number(token.text);
    if (value > 3e38) fail(token, "a number may be at most 3e38");
    return program::uniform(value > 3e38 ? 0 : static_cast<float>(value), token.text.data());
  }

  Term primary() {
    const Token token = take();
    if (token.type == Token::Type::number) return literal(token);
    if (token.type == Token::Type::name) {
      const auto inner = [this] { return nested(&Parser::expression); };
      if (!take_if("(")) return read_name(*this, token, inner);
      if (token.text == "sum" || token.text == "mean") return read_sum(*this, token, inner);
      if (token.text == "along") return read_along(*this, token, inner);
      return token.text == "sample" ? read_sample(*this, token, inner) : read_call(token);
    }
    if (token.text != "(") {
      unexpected(token, "a number, a name or \"(\"");
      return {};
    }
    const Term inner = nested(&Parser::expression);
    expect(")");
    return inner;
  }

  Term read_call(const Token& name) {
    List<Term> arguments;
    if (next().text != ")") {
      do {
        arguments.push_back(nested(&Parser::expression));
      } while (take_if(","));
    }
    if (!take_if(")")) unexpected(next(), "\",\" or \")\"");
    return record_call(*this, name, arguments);
  }

  std::size_t depth_ = 0;
};

}  // namespace

Term record_formula(const Formula& formula, Context& context, std::optional<Term::Type> wanted) {
  return Parser(formula, context).whole(wanted);
}

void record_assignment(const Formula& formula, Context& context) { Parser(formula, context).assignment(); }

std::string_view assigned_name(std::string_view assignment) { return read_token(assignment, 0).text; }

}  // namespace sparkfield
