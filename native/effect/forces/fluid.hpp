#pragma once

#include <cmath>

#include "effect/force.hpp"

namespace sparkfield {

// Smoothed particles that are nearly incompressible. Each iteration finds the density, and then pushes by the
// pressure. A second, sharper pressure keeps particles evenly apart where cohesion pulls (Clavet, Beaudoin
// and Poulin, 2005).
struct Fluid {
  static constexpr const char* type = "fluid";
  static constexpr About about = "Makes particles a liquid, which pours, splashes and levels out.";
  Value spacing = 0.1F;
  Value viscosity = 0.05F;
  Value cohesion = 0.1F;
  static constexpr std::uint32_t usual_iterations = 4;
  std::uint32_t iterations = usual_iterations;

  void describe(Fields& f) {
    f.value("spacing", spacing, {1e-4F, limits::magnitude},
            "How far apart they lie at rest. Each fills a square or a cube of this side.");
    f.value("viscosity", viscosity, rule::share, "From water, near 0, to honey.");
    f.value("cohesion", cohesion, rule::share, "How strongly it holds together, in drops and threads.");
    f.whole("iterations", iterations, 1, 12,
            "Passes in a step, in pairs. Twice as many bear four times the depth.");
  }

  static std::array<std::pair<const char*, const TypeNames*>, 0> neighbor_types() { return {}; }

  void act(Motion& m) const {
    m.radius = m(spacing) * 0.5F;
    m.edge_bounce = 0;
    m.solver = [this, &m](Body& body) { solve(m, body); };
  }

 private:
  static constexpr float spacings_in_range = 1.8F;
  // The density at rest, in a plane and in space.
  static constexpr float flat_density = 0.93F, full_density = 1.72F;
  static constexpr float stiffness = 0.35F;
  static constexpr float hardest_push = 1.5F;  // In ranges a step, a step.

  // The share of its density that a particle would have from liquid where the walls are.
  static Number behind_walls(const Body& body, Number spacing) {
    Number share;
    for (const Wall& wall : body.walls) {
      const Number nearness = clamp(1 - (dot(body.position, wall.normal) - wall.level) / spacing, 0, 1);
      share = share + nearness * nearness * 0.25F;
    }
    return share;
  }

  void solve(Motion& m, Body& body) const {
    Neighbors& n = *m.neighbors;
    const Number range = m(spacing) * spacings_in_range;
    const Number h = m.dt * (1 / static_cast<float>(iterations));
    const Truth is_other = n.look_at({}, range * 1.15F);
    // Neighbours are found once a step, so a fast drop can end up inside another. More iterations would part
    // those ever harder, until the liquid boiled. So they are damped more, and their push has a limit.
    const float damping = std::min(
        0.4F, 0.1F * static_cast<float>(1 + std::max(iterations, usual_iterations) - usual_iterations));
    const Number top_speed = range * 0.6F / h;
    // Two in the very same spot would have no way to part.
    const Number3 jitter = m.jitter() * (range * 1e-3F);

    Number rest;
    for (std::uint32_t k = 0; k < iterations; ++k) {
      const std::string name = "fluid." + std::to_string(k) + ".";
      body.velocity = body.velocity + body.acceleration * h;
      const Number3 offset = n.other(name + "position", body.position + jitter) - (body.position + jitter);
      const Number distance = length(offset);
      const Number weight =
          select(is_other, max(0, 1 - distance * n.other(name + "sharpness", 1 / range)), 0);
      const Number squared = weight * weight;
      if (k == 0)
        rest = select(n.sum(weight * abs(offset.z)) > range * 1e-4F, Number(full_density), flat_density);
      const Number density = n.sum(squared) / rest + behind_walls(body, m(spacing));

      const Number pressure = clamp(density - 1, m(cohesion) * -0.1F, 0.5F) / rest;
      const Number3 relative = n.other(name + "velocity", body.velocity) - body.velocity;
      const Number3 normal = offset * (1 / (distance + program::tiny));
      const Number push =
          (pressure + n.other(name + "pressure", pressure) + (squared - 0.135F) * m(cohesion) * 0.9F) *
              (range * stiffness / h) +
          max(0, -dot(relative, normal)) * damping;
      Number3 change = n.sum((relative * (m(viscosity) * 0.36F) - normal * push) * weight);

      if (iterations > usual_iterations)
        change = change * min(1, hardest_push * range * h / (m.dt * m.dt * length(change)));
      body.velocity = body.velocity + change * (1 / max(1, density));
      body.velocity = body.velocity * min(1, top_speed / length(body.velocity));
      body.glide(h);
    }
  }
};

}  // namespace sparkfield
