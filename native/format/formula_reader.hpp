// The place that has been reached in a formula, and the wording of its mistakes.
#pragma once

#include <initializer_list>

#include "base/function_ref.hpp"
#include "format/formula.hpp"
#include "format/formula_tokens.hpp"

namespace sparkfield {

// After a mistake every token is the end, so the reading unwinds with no checks of its own.
class FormulaReader {
 public:
  FormulaReader(const Formula& formula, Context& context);

  const Token& next() const { return next_; }
  Token take();
  bool take_if(std::string_view mark);
  void expect(std::string_view mark);
  // Takes `.name` or `["name"]`, and gives its token and the bare name. `wanted` words a mistake.
  std::pair<Token, std::string_view> take_member(std::string_view wanted);

  // Only the first mistake is kept. In `problem`, each # stands for the next of `words`, and each @ for
  // the same in quotes: joining strings at every call would take far more code and stack.
  void fail(const Token& at, const char* problem, std::initializer_list<std::string_view> words = {});
  void unexpected(const Token& token, std::string_view wanted);
  // The # in `problem` stands for the limit.
  void exceed(const Token& at, const char* problem, std::size_t limit);
  // Widens a number to a pair or a vector, and fails on any other change of type.
  Term as(Term::Type wanted, Term term, const Token& at);

  // Gives what `record` does, and counts the nodes that it adds toward the limits.
  Term counted(const Token& at, FunctionRef<Term()> record);

  const Formula& formula;
  Context& context;
  EffectScope& scope;
  std::uint32_t draws = 0;  // Calls of random() so far.
  bool is_in_sum = false;

 private:
  Token next_;
  std::size_t nodes_ = 0;  // Recorded by calls so far.
};

const char* in_words(Term::Type type);

}  // namespace sparkfield
