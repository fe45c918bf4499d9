#include "format/check.hpp"

#include "format/field_checker.hpp"
#include "format/formula_tokens.hpp"
#include "format/text.hpp"

namespace sparkfield {
namespace {

void check_params(FieldChecker& checker, const Effect& effect) {
  std::size_t list_numbers = 0;
  for (const Param& param : effect.params) list_numbers += param.is_list ? param.value.size() : 0;
  checker.require(list_numbers <= limits::list_numbers, "params", "at most 1024 numbers in all its lists",
                  Status::limit_exceeded);
  checker.enter("params");
  for (std::size_t i = 0; i < effect.params.size(); ++i) {
    const Param& param = effect.params[i];
    const std::size_t channels = param.value.size();
    checker.enter_item(i);
    checker.require(find_named(effect.params, param.name) == i, "name", "a name used once");
    checker.require(param.is_list ? channels != 0 : channels == 1 || channels == 3 || channels == 4, "value",
                    param.is_list ? "some numbers" : "1, 3 or 4 numbers");
    checker.leave();
  }
  checker.leave();
}

bool is_alike_for_all(const Value& value) {
  using enum Value::Form;
  bool is_alike = value.form == constant || value.form == over_life || value.form == formula;
  for (const Value& part : value.parts) is_alike = is_alike && is_alike_for_all(part);
  return is_alike && (value.factor.empty() || is_alike_for_all(value.factor[0]));
}

void check_look(FieldChecker& checker, const Look& look) {
  const Flipbook& book = look.flipbook;
  checker.require(book.frames <= book.columns * book.rows, "look.flipbook.frames", "a cell for each frame");
  const Trail* const strip = look.strip();
  if (strip == nullptr) return;
  for (const Value* value : {&strip->width, &strip->color, &strip->opacity}) {
    checker.require(is_alike_for_all(*value), look.trail ? "look.trail" : "look.ribbon",
                    "constants, plain curves or formulas");
  }
}

void check_variables(FieldChecker& checker, const ParticleType& type) {
  for (std::size_t i = 0; i < type.variables.size(); ++i) {
    const std::string& name = type.variables[i].name;
    const Token token = read_token(name, 0);
    checker.require_at(
        path_to(path_to(path_to("particles", type.name), "variables"), name),
        token.type == Token::Type::name && token.text == name && find_named(type.variables, name) == i,
        "a name that a formula can use: letters, digits and _, with no digit first");
  }
}

void check_population(FieldChecker& checker, const Effect& effect, const ParticleType& type,
                      const Emission& emission) {
  const std::string path =
      path_to(path_to(path_to("particles", type.name), "emit"), &emission - type.emit.data());
  checker.require_at(path + ".keep", type.name == effect.start && emission.on == Emission::On::stream,
                     "it on the start type only");
  for (const Emission* other = type.emit.data(); other != &emission; ++other) {
    checker.require_at(path + ".particle", !other->keep || other->particle != emission.particle,
                       "a type that is not kept already");
  }
}

void check_neighbors(FieldChecker& checker, const Effect& effect, const ParticleType& type,
                     TypeFacts& facts) {
  const auto add = [&](const std::string& path, const TypeNames& names) {
    for (std::size_t k = 0; k < names.size(); ++k) {
      const std::uint16_t found = effect.find_type(names[k]);
      checker.require_at(path_to(path, k), found < effect.particles.size(), "a particle type");
      facts.neighbors.find_or_add(found);
    }
  };
  add(facts.path + ".neighbors.of",
      type.neighbors && !type.neighbors->of.empty() ? type.neighbors->of : TypeNames{type.name});
  facts.usual_neighbors = facts.neighbors;

  bool looks = type.neighbors.has_value();
  for (std::size_t k = 0; k < type.forces.size(); ++k) {
    std::visit(
        [&](const auto& force) {
          if constexpr (requires { force.neighbor_types(); }) {
            looks = true;
            for (const auto& [field, names] : force.neighbor_types())
              add(path_to(path_to(facts.path + ".forces", k), field), *names);
          }
        },
        type.forces[k]);
  }
  if (!looks) facts.neighbors.clear();
  const auto solves = [](const Force& force) {
    return std::holds_alternative<Contact>(force) || std::holds_alternative<Fluid>(force);
  };
  checker.require_at(facts.path + ".forces", std::ranges::count_if(type.forces, solves) <= 1,
                     "at most one of the types \"contact\" and \"fluid\"");
}

TypeFacts check_type(FieldChecker& checker, const Effect& effect, const ParticleType& type) {
  TypeFacts facts{.path = path_to("particles", type.name)};
  check_variables(checker, type);
  check_neighbors(checker, effect, type, facts);
  if (type.look) check_look(checker, *type.look);

  const auto check_path = [&](const std::optional<std::string>& name, const char* field) {
    checker.require(name && effect.find_path(*name) < effect.paths.size(), field, "the name of a path");
  };
  for (const Collider& collider : type.colliders) {
    if (collider.type == Collider::Type::path) check_path(collider.path, "colliders");
  }

  checker.enter("emit");
  for (const Emission& emission : type.emit) {
    const Shape& shape = emission.shape;
    checker.enter_item(facts.targets.size());
    facts.targets.push_back(find_named(effect.particles, emission.particle));
    checker.require(facts.targets.back() < effect.particles.size(), "particle", "a particle type");
    if (shape.type == Shape::Type::path) check_path(shape.path, "shape.path");
    if (emission.keep) check_population(checker, effect, type, emission);
    checker.require(shape.type != Shape::Type::points || !shape.points.empty(), "shape.points",
                    "at least one entry");
    checker.require(shape.colors.empty() || shape.colors.size() / 4 == shape.points.size() / 3,
                    "shape.colors", "a colour for each point");
    checker.leave();
  }
  checker.leave();
  return facts;
}

bool faces_normal(const ParticleType& type) {
  return (type.look && type.look->facing == Look::Facing::normal) ||
         std::ranges::any_of(type.emit, &Emission::align_to_normal);
}

using TypeSet = std::array<bool, limits::particle_types>;

// Adds the types that `from` leads to. With `stop_at_bounded`, not through those that state generations.
void reach(const Effect& effect, const EffectFacts& facts, std::size_t from, bool stop_at_bounded,
           TypeSet& reached) {
  for (const std::uint16_t target : facts.types[from].targets) {
    if (reached[target] || (stop_at_bounded && effect.particles[target].generations != 0)) continue;
    reached[target] = true;
    reach(effect, facts, target, stop_at_bounded, reached);
  }
}

void find_loops(FieldChecker& checker, const Effect& effect, EffectFacts& facts) {
  const std::size_t count = facts.types.size();
  List<TypeSet> reached(count);
  for (std::size_t type = 0; type < count; ++type) {
    TypeSet unbounded{};
    reach(effect, facts, type, true, unbounded);
    checker.enter_item(type);
    checker.require(!unbounded[type], "generations", "a number, because this type emits itself");
    checker.leave();

    reach(effect, facts, type, false, reached[type]);
    for (std::size_t first = 0; first <= type && facts.types[type].loop == 0; ++first) {
      if (reached[type][first] && reached[first][type]) {
        facts.types[type].loop = static_cast<std::uint16_t>(first + 1);
      }
    }
  }
}

}  // namespace

Result<EffectFacts> check(Effect& effect) {
  EffectFacts facts;
  facts.param_starts = facts.list_starts = {0};
  for (const Param& param : effect.params) {
    const auto add = [](List<std::uint16_t>& starts, std::size_t size) {
      starts.push_back(static_cast<std::uint16_t>(starts.back() + size));
    };
    add(facts.param_starts, param.is_list ? 0 : param.value.size());
    add(facts.list_starts, param.is_list ? param.value.size() : 0);
  }

  FieldChecker checker(effect.params, facts.param_starts);
  const auto is_sound = [&] { return checker.status() == Status::ok; };
  effect.describe(checker);
  if (is_sound()) check_params(checker, effect);
  for (const NamedPath& path : effect.paths)
    checker.require_at(path_to("paths", path.name), path.outline.size() >= 6, "a path with some length");
  facts.start = is_sound() ? find_named(effect.particles, effect.start) : 0;
  checker.require(facts.start < effect.particles.size(), "start", "a particle type");
  checker.require(!is_sound() || effect.particles[facts.start].part.number == 0, "start",
                  "a type that is not included");

  checker.enter("particles");
  for (std::size_t i = 0; i < effect.particles.size() && is_sound(); ++i) {
    checker.enter_item(i);
    checker.require(find_named(effect.particles, effect.particles[i].name) == i, "name", "a name used once");
    facts.types.push_back(check_type(checker, effect, effect.particles[i]));
    checker.leave();
  }
  if (is_sound()) find_loops(checker, effect, facts);
  for (TypeFacts& type : facts.types) {
    for (std::size_t k = 0; k < type.neighbors.size() && is_sound(); ++k)
      type.has_neighbors = facts.types[type.neighbors[k]].has_neighbors = true;
  }
  facts.reads_normal = checker.has_seen_normal() || std::ranges::any_of(effect.particles, faces_normal);
  facts.takes_emit_options = is_sound() && !effect.is_standalone &&
                             std::ranges::any_of(effect.particles[facts.start].emit, &Emission::waits);
  return {std::move(facts), checker.status(), checker.problem(), checker.path()};
}

}  // namespace sparkfield
