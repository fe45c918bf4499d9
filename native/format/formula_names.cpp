#include "format/formula_names.hpp"

#include <numbers>

#include "format/formula_functions.hpp"
#include "format/formula_neighbors.hpp"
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
  const bool is_function = find_function(text) != nullptr || std::ranges::count(special_functions, text) != 0;
  const char* const problem =
      is_param           ? "there is no name @; did you mean \"params.#\"?"
      : text == "Math"   ? "there is no name @; write functions alone, as in sin(age)"
      : text == "images" ? "@ is only for sample(), as in sample(images.clouds, uv)"
      : text == "paths" || text == "target"
          ? "@ is only for along(), as in along(paths.track, progress) or along(target, time)"
      : is_function ? "there is no name @; it is a function, so call it with ()"
      : nearest.best.empty()
          ? "there is no name @; declare it under \"variables\", or use one such as age, position or time"
          : "there is no name @; did you mean @?";
  reader.fail(token, problem, {text, is_param ? text : nearest.best});
}

// What is declared by name in a section of an effect.
struct Section {
  const char *wanted, *undeclared, *misspelt;
};
constexpr Section of_params{"the name of a parameter", "there is no parameter @; declare it under \"params\"",
                            "there is no parameter @; did you mean @?"};
constexpr Section of_images{"the name of an image", "there is no image @; declare it under \"images\"",
                            "there is no image @; did you mean @?"};

constexpr Section of_paths{"the name of a path", "there is no path @; declare it under \"paths\"",
                           "there is no path @; did you mean @?"};

// Reads `.name` or `["name"]`, and gives the place of that name.
template <class Named>
std::optional<std::size_t> read_member(FormulaReader& reader, const Section& section,
                                       const std::vector<Named>& all) {
  const auto [token, name] = reader.take_member(section.wanted);
  for (std::size_t k = 0; k < all.size(); ++k) {
    if (all[k].name == name) return k;
  }
  Suggestion nearest(name);
  for (const Named& other : all) nearest.consider(other.name);
  reader.fail(token, nearest.best.empty() ? section.undeclared : section.misspelt, {name, nearest.best});
  return {};
}

Term read_list(FormulaReader& reader, std::size_t place, FunctionRef<Term()> read_expression) {
  const std::vector<float>& numbers = reader.scope.effect.params[place].value;
  const Token mark = reader.take();
  if (mark.text == "." && reader.take_if("length"))
    return program::uniform(static_cast<float>(numbers.size()), &numbers);
  if (mark.text != "[") {
    reader.fail(mark, "@ is a list; take an entry such as [0], or its .length",
                {reader.scope.effect.params[place].name});
    return {};
  }
  const Token start = reader.next();
  const Number index = reader.as(Term::Type::number, read_expression(), start)[0];
  reader.expect("]");
  return reader.counted(mark, [&] { return Term(reader.context.list_entry(place, index)); });
}

Term read_param(FormulaReader& reader, FunctionRef<Term()> read_expression) {
  const std::vector<Param>& params = reader.scope.effect.params;
  const std::optional<std::size_t> place = read_member(reader, of_params, params);
  if (!place) return {};
  if (params[*place].is_list) return read_list(reader, *place, read_expression);
  Term term;
  term.type = static_cast<Term::Type>(params[*place].value.size());
  for (std::size_t c = 0; c < term.size(); ++c)
    term.parts[c] = reader.context.param(reader.scope.facts.param_starts[*place] + c);
  return term;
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

Term read_sample(FormulaReader& reader, const Token& call, FunctionRef<Term()> read_expression) {
  if (is_absent(reader, call, reader.context.why_no_params)) return {};
  if (!reader.take_if("images"))
    reader.unexpected(reader.next(), "an image, as in sample(images.clouds, uv)");
  const std::optional<std::size_t> image = read_member(reader, of_images, reader.scope.effect.images);
  reader.expect(",");
  const Token start = reader.next();
  const Term uv = reader.as(Term::Type::pair, read_expression(), start);
  reader.expect(")");
  if (!image) return {};
  return reader.counted(call, [&] { return Term(reader.context.sample(*image, uv[0], uv[1])); });
}

Term read_along(FormulaReader& reader, const Token& call, FunctionRef<Term()> read_expression) {
  if (is_absent(reader, call, reader.context.why_no_params)) return {};
  const bool is_target = reader.take_if("target");
  if (!is_target && !reader.take_if("paths"))
    reader.unexpected(reader.next(),
                      "a path or the target, as in along(paths.track, progress) or along(target, time)");
  const std::optional<std::size_t> path =
      is_target ? std::nullopt : read_member(reader, of_paths, reader.scope.effect.paths);
  reader.expect(",");
  const Token start = reader.next();
  const Number share = reader.as(Term::Type::number, read_expression(), start)[0];
  reader.expect(")");
  if (differs_by_pixel(share)) reader.fail(start, "along() cannot take a share that differs by pixel");
  if (!reader.scope.outcome) return {};
  return reader.counted(call, [&] { return Term(reader.context.along(reader.context, path, share)); });
}

Term read_name(FormulaReader& reader, const Token& token, FunctionRef<Term()> read_expression) {
  if (name_called(reader.context, token.text) == nullptr) {
    if (token.text == "params")
      return is_absent(reader, token, reader.context.why_no_params) ? Term()
                                                                    : read_param(reader, read_expression);
    if (token.text == "other") return read_other(reader, token);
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
