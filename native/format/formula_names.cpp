#include "format/formula_names.hpp"

#include <numbers>

#include "format/formula_functions.hpp"
#include "format/text.hpp"

namespace sparkfield {
namespace {

Name* name_called(Context& context, std::string_view text) {
  for (std::size_t place = context.names.size(); place-- != 0;) {
    if (context.names[place].text == text) return &context.names[place];
  }
  return nullptr;
}

void fail_on_unknown_name(FormulaReader& reader, const Token& token, Use use) {
  const std::string_view text = token.text;
  Suggestion nearest(text);
  if (use == Use::read) {
    for (const char* word : {"params", "PI", "true", "false"}) nearest.consider(word);
  }
  for (const Name& name : reader.context.names) {
    if (use == Use::read || name.bounds != nullptr) nearest.consider(name.text);
  }
  bool is_param = false;
  for (const Param& param : reader.scope.effect.params) is_param = is_param || param.name == text;
  const char* const problem =
      is_param         ? "there is no name @; did you mean \"params.#\"?"
      : text == "Math" ? "there is no name @; write functions alone, as in sin(age)"
      : find_function(text) != nullptr || text == "random"
          ? "there is no name @; it is a function, so call it with ()"
      : nearest.best.empty()
          ? "there is no name @; declare it under \"variables\", or use one such as age, position or time"
          : "there is no name @; did you mean @?";
  reader.fail(token, problem, {text, is_param ? text : nearest.best});
}

Term read_param(FormulaReader& reader) {
  const bool is_quoted = reader.take_if("[");
  if (!is_quoted) reader.expect(".");
  const Token token = reader.take();
  if (token.type != (is_quoted ? Token::Type::quoted : Token::Type::name)) {
    reader.unexpected(token, "the name of a parameter");
    return {};
  }
  if (is_quoted) reader.expect("]");
  const std::string_view name = is_quoted ? token.text.substr(1, token.text.size() - 2) : token.text;
  const std::vector<Param>& params = reader.scope.effect.params;
  for (std::size_t k = 0; k < params.size(); ++k) {
    if (params[k].name != name) continue;
    Term term;
    term.type = static_cast<Term::Type>(params[k].value.size());
    for (std::size_t c = 0; c < term.size(); ++c)
      term.parts[c] = reader.context.param(reader.scope.facts.param_starts[k] + c);
    return term;
  }
  Suggestion nearest(name);
  for (const Param& param : params) nearest.consider(param.name);
  reader.fail(token,
              nearest.best.empty() ? "there is no parameter @; declare it under \"params\""
                                   : "there is no parameter @; did you mean @?",
              {name, nearest.best});
  return {};
}

}  // namespace

bool is_absent(FormulaReader& reader, const Token& token, const char* why) {
  if (why != nullptr) reader.fail(token, "@ has no meaning here: #", {token.text, why});
  return why != nullptr;
}

Name* find_name(FormulaReader& reader, const Token& token, Use use) {
  Name* const name = name_called(reader.context, token.text);
  if (name == nullptr) fail_on_unknown_name(reader, token, use);
  return name == nullptr || is_absent(reader, token, name->absence) ? nullptr : name;
}

Term read_name(FormulaReader& reader, const Token& token) {
  if (name_called(reader.context, token.text) == nullptr) {
    if (token.text == "params")
      return is_absent(reader, token, reader.context.why_no_params) ? Term() : read_param(reader);
    if (token.text == "PI") return Number(std::numbers::pi_v<float>);
    if (token.text == "true" || token.text == "false") return Truth(token.text == "true");
  }
  const Name* const name = find_name(reader, token, Use::read);
  if (name == nullptr) return {};
  const std::ptrdiff_t place = name - reader.context.names.data();
  reader.scope.reads_pointer |= place >= Context::pointer && place <= Context::pointer_down;
  return name->value;
}

void for_each_name_in(const Value& value, Context& context, FunctionRef<void(std::size_t)> visit) {
  for (const Value& part : value.parts) for_each_name_in(part, context, visit);
  for (const Value& factor : value.factor) for_each_name_in(factor, context, visit);
  if (value.form != Value::Form::formula) return;
  const Formula formula{value.name, value.bound.path, value.bound.salt};
  FormulaReader reader(formula, context);
  while (reader.next().type != Token::Type::end) {
    const Token token = reader.take();
    // Neither a part, a parameter nor a function is a name.
    if (token.text == ".") reader.take();
    const Name* const name = reader.next().text == "(" ? nullptr : name_called(context, token.text);
    if (name != nullptr && token.type == Token::Type::name) visit(name - context.names.data());
  }
}

}  // namespace sparkfield
