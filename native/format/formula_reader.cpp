#include "format/formula_reader.hpp"

#include "format/text.hpp"

namespace sparkfield {
namespace {

// How a value of another type is most likely made into one of this.
const char* cure_for(Term::Type wanted, Term::Type given) {
  if (wanted == Term::Type::truth) return "compare two numbers, as in age > 1";
  if (given == Term::Type::truth) return "choose with it, as in age > 1 ? 2 : 0";
  if (wanted == Term::Type::color) return "make one with rgb() or hsl()";
  if (wanted == Term::Type::number)
    return given == Term::Type::color ? "take a part such as .r" : "take a part such as .x, or its length()";
  if (wanted == Term::Type::pair) return "make one with vec2(), or take parts such as .xy";
  return given == Term::Type::color ? "take parts such as .rgb" : "make one with vec3()";
}

}  // namespace

const char* in_words(Term::Type type) {
  static constexpr std::array texts{"a truth value", "a number", "a pair", "a vector", "a colour"};
  return texts[static_cast<std::size_t>(type)];
}

FormulaReader::FormulaReader(const Formula& formula, Context& context)
    : formula(formula), context(context), scope(*context.scope) {
  next_.text = formula.text.substr(0, 0);
  take();
}

Token FormulaReader::take() {
  const Token taken = next_;
  const auto after = static_cast<std::size_t>(taken.text.data() - formula.text.data()) + taken.text.size();
  next_ = read_token(formula.text, scope.outcome ? after : formula.text.size());
  return taken;
}

bool FormulaReader::take_if(std::string_view mark) { return next_.text == mark && !take().text.empty(); }

void FormulaReader::expect(std::string_view mark) {
  if (!take_if(mark)) unexpected(next_, in_quotes(mark));
}

std::pair<Token, std::string_view> FormulaReader::take_member(std::string_view wanted) {
  const bool is_quoted = take_if("[");
  if (!is_quoted) expect(".");
  const Token token = take();
  if (token.type != (is_quoted ? Token::Type::quoted : Token::Type::name)) {
    unexpected(token, wanted);
    return {token, {}};
  }
  if (is_quoted) expect("]");
  return {token, is_quoted ? token.text.substr(1, token.text.size() - 2) : token.text};
}

void FormulaReader::fail(const Token& at, const char* problem,
                         std::initializer_list<std::string_view> words) {
  Result<bool>& outcome = scope.outcome;
  if (outcome) {
    outcome.status = Status::invalid_effect;
    outcome.column = column_of(formula.text, at);
    outcome.path = formula.path;
    std::string& message = outcome.problem;
    message.append(formula.path).append(": column ").append(std::to_string(outcome.column)).append(": ");
    for (const std::string_view* word = words.begin(); *problem != 0; ++problem) {
      if (*problem == '@') {
        message.append(in_quotes(*word++));
      } else {
        message.append(*problem == '#' ? *word++ : std::string_view(problem, 1));
      }
    }
  }
  take();
}

void FormulaReader::unexpected(const Token& token, std::string_view wanted) {
  const char* const hint = token.text == "^"   ? "; a power is written **"
                           : token.text == "=" ? "; a comparison is written =="
                                               : "";
  const bool is_end = token.type == Token::Type::end;
  fail(token, is_end ? "expected #, got the end of the formula" : "expected #, got @#",
       {wanted, token.text, hint});
}

void FormulaReader::exceed(const Token& at, const char* problem, std::size_t limit) {
  if (!scope.outcome) return;
  fail(at, problem, {std::to_string(limit)});
  scope.outcome.status = Status::limit_exceeded;
}

Term FormulaReader::counted(const Token& at, FunctionRef<Term()> record) {
  const program::NodeId before = program::Graph::current().size();
  const Term term = record();
  const std::size_t added = program::Graph::current().size() - before;
  nodes_ += added;
  scope.formula_nodes += added;
  if (nodes_ > limits::formula_nodes)
    exceed(at, "a formula may take at most # operations; use fewer or cheaper functions",
           limits::formula_nodes);
  if (scope.formula_nodes > limits::effect_formula_nodes) {
    exceed(at, "the formulas of an effect may take at most # operations; use fewer or cheaper functions",
           limits::effect_formula_nodes);
  }
  return term;
}

Term FormulaReader::as(Term::Type wanted, Term term, const Token& at) {
  const bool widens =
      term.type == Term::Type::number && (wanted == Term::Type::pair || wanted == Term::Type::vector);
  if (term.type != wanted && !widens) {
    fail(at, "expected #, got #; #", {in_words(wanted), in_words(term.type), cure_for(wanted, term.type)});
  }
  if (widens) term.parts = {term[0], term[0], wanted == Term::Type::vector ? term[0] : Number()};
  term.type = wanted;
  return term;
}

}  // namespace sparkfield
