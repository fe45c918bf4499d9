// What a type says of its neighbours, and what forces and formulas know of them.
#pragma once

#include "effect/fields.hpp"
#include "effect/term.hpp"

namespace sparkfield {

using TypeNames = std::vector<std::string>;

struct Neighborhood {
  Value radius = 1;
  TypeNames of{};

  void describe(Fields& f) {
    f.title("Neighbors", "The particles of the same play that `sum` and `mean` run over.");
    f.value("radius", radius, rule::size, "How near they must be.");
    f.texts("of", of, limits::neighbor_types, rule::particle_name,
            "Their types, for `flock`, `contact` and `fluid` too. Without it, the type itself.");
  }
};

// Inside a sum, values are those of a pair: the particle, and one candidate for its neighbour. Candidates are
// all that are within reach at the start of the step, and some more. All is in the play's own space.
class Neighbors {
 public:
  // Makes the particles of some types candidates, or with none those that the type's `neighbors` names. Gives
  // whether a candidate is one of them, of the same play, and not the particle itself.
  virtual Truth look_at(std::span<const std::string> types, Number reach) = 0;
  // Adds to the reach of whoever looks at this particle.
  virtual void extend(Number extent) = 0;
  // Shows a value under a name, and gives the candidate's of that name: 0 if its type shows none.
  virtual Number other(const std::string& name, Number own) = 0;
  // It may read what earlier sums gave, of either particle, at the cost of a further pass. 0 in a first step.
  virtual Number sum(Number of_pair) = 0;

  // These two are for formulas. Nothing, if no type that is looked at has that name.
  virtual std::optional<Term> other_variable(const std::string& name, const Term* own) = 0;
  virtual std::optional<Truth> other_is(std::string_view type) = 0;

  Number3 other(const std::string& name, const Number3& own) {
    return {other(name + ".0", own.x), other(name + ".1", own.y), other(name + ".2", own.z)};
  }
  Number3 sum(const Number3& v) { return {sum(v.x), sum(v.y), sum(v.z)}; }
  // From the particle to the candidate.
  Number3 offset() { return other("position", position) - position; }

  Number3 position{};              // At the start of the step.
  std::optional<Number> radius{};  // That of the type's `neighbors`.

 protected:
  ~Neighbors() = default;
};

}  // namespace sparkfield
