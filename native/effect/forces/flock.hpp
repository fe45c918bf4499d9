#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Flock {
  static constexpr const char* type = "flock";
  static constexpr About about = "Steers particles together, as birds or fish.";
  std::optional<Value> radius{};
  Value separation = 1;
  Value alignment = 1;
  Value cohesion = 1;
  Value speed = 3;
  TypeNames flee{}, chase{};
  Value sight = 4;
  Value urgency = 1;

  void describe(Fields& f) {
    f.value("radius", radius, rule::size,
            "How far it sees its flock. Without it, that of `neighbors`, or 1.");
    f.value("separation", separation, rule::size, "How strongly it keeps clear of the nearest.");
    f.value("alignment", alignment, rule::size, "How strongly it takes their velocity.");
    f.value("cohesion", cohesion, rule::size, "How strongly it heads for their middle.");
    f.value("speed", speed, rule::size, "The speed that it keeps to.");
    f.texts("flee", flee, limits::neighbor_types, rule::particle_name, "The types that it flees.");
    f.texts("chase", chase, limits::neighbor_types, rule::particle_name, "The types that it chases.");
    f.value("sight", sight, rule::size, "How far it sees those.");
    f.value("urgency", urgency, rule::size, "How strongly it flees and chases.");
  }

  std::array<std::pair<const char*, const TypeNames*>, 2> neighbor_types() const {
    return {{{"flee", &flee}, {"chase", &chase}}};
  }

  void act(Motion& m) const {
    Neighbors& n = *m.neighbors;
    const Number range = max(1e-6F, radius ? m(*radius) : n.radius.value_or(1));
    const Number3 offset = n.offset();
    const Number squared = dot(offset, offset);
    const Truth is_near = n.look_at({}, range) & (squared < range * range);

    const Number count = n.sum(select(is_near, Number(1), 0));
    // Each urge is a velocity that it would like to add, and the rate makes that an acceleration.
    const Number3 drawn =
        n.other("velocity", m.velocity) * m(alignment) + offset * (m(cohesion) * m(speed) / range);
    const Number3 together = n.sum(select(is_near, drawn, {})) * (1 / max(1, count));
    const Number crowding = range / (squared + range * range * 1e-3F) - 1 / range;
    const Number3 apart = n.sum(select(is_near, offset * crowding, {})) * (m(separation) * m(speed) * -0.06F);
    Number3 urge = together - m.velocity * (m(alignment) * min(1, count)) + apart;

    urge = urge + (toward(m, chase) - toward(m, flee) * 3) * (m(urgency) * m(speed));
    urge = urge + unit_or_up(m.velocity) * (m(speed) - length(m.velocity));
    // No step may overshoot the velocity that it steers for.
    m.acceleration = m.acceleration + urge * min(3, 1 / (m.dt * max(1, m(alignment))));
  }

 private:
  // At most 1 long. The nearer count for more.
  Number3 toward(Motion& m, const TypeNames& types) const {
    if (types.empty()) return {};
    const Number3 offset = m.neighbors->offset();
    const Number distance = length(offset);
    const Truth is_seen = m.neighbors->look_at(types, m(sight)) & (distance < m(sight));
    const Number3 sum =
        m.neighbors->sum(select(is_seen, offset * (1 / (distance + program::tiny) - 1 / m(sight)), {}));
    return sum * (1 / max(1, length(sum)));
  }
};

}  // namespace sparkfield
