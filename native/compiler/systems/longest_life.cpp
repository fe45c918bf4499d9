// How long a play's particles of a kind can live. A prewarm skips those that would be gone by its end.
#include "compiler/systems/systems.hpp"

namespace sparkfield {
namespace {

// Of a value that is never negative.
Number greatest(Builder& b, const Value& value) {
  const auto fixed = [](const float& number) { return program::uniform(number, &number); };
  Number most = fixed(value.form == Value::Form::constant  ? value.constant[0]
                      : value.form == Value::Form::formula ? value.bound.max
                                                           : value.bound.min);
  if (value.form == Value::Form::param) most = max(most, b.play_field(field::param(value.bound.param)));
  for (const Value& part : value.parts) most = max(most, greatest(b, part));
  return min(fixed(value.bound.max), value.factor.empty() ? most : most * greatest(b, value.factor[0]));
}

}  // namespace

void record_longest_life(Builder& b) {
  const ParticleType& type = b.type;
  const bool is_known =
      type.life && !Builder::sets(type, type.birth, "life") && !Builder::sets(type, type.step, "life");
  // One of a population that is skipped would be asked for again in every step.
  if (is_known && !b.kind.is_root && b.kind.kept_by == nullptr)
    b.kind.longest_life.add(program::store(work::longest_life, greatest(b, *type.life)));
}

}  // namespace sparkfield
