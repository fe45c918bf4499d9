// Most particles are near nothing, or near a floor alone, and those are served four at a time. Only the rest
// are swept through the trees.
#include "runtime/contact_finder.hpp"

#include "runtime/collider_set.hpp"

namespace sparkfield {
namespace {

bool is_still_plane(const ColliderSet::Body& body) {
  return body.collider.type == WorldCollider::Type::plane && !body.is_moving;
}

// Whether a body may be within `reach` of a place.
[[gnu::always_inline]] inline bool is_within_reach(const ColliderSet::Body& body, Float4 place, float reach) {
  if (body.is_moving) return true;
  const Float4 own = body.now.to_local(place);
  if (!body.own_bounds.touches({own - reach, own + reach})) return false;
  if (!body.solid.mesh) return true;
  const Float4 shrink = Float4(1) / body.solid.mesh_scale();
  const Float4 reaches = abs(shrink) * reach;
  return body.solid.mesh->may_be_near(own * shrink,
                                      std::max(reaches.raw[0], std::max(reaches.raw[1], reaches.raw[2])));
}

float rounding_at(const ColliderSet::Body& body, Float4 place) {
  return 1e-6F * (1 + norm(place) + norm(body.now.center));
}

class ContactFinder {
 public:
  ContactFinder(ColliderSet& colliders, const Tile& tile, bool is_newborn)
      : colliders_(colliders),
        trees_(colliders.trees()),
        count_(tile.rows.count),
        paths_(tile.plane(tile.kind.sweep_planes)),
        tile_(tile),
        is_newborn_(is_newborn),
        layers_(tile.kind.hit_layers()) {}

  void find() {
    measure_paths();
    for (const std::uint32_t place : colliders_.planes()) {
      const ColliderSet::Body& body = colliders_.body(place);
      if (is_still_plane(body) && hits(body)) meet_plane(body);
    }
    if (!meet_few_solids()) meet_many_solids();

    each_flagged(needs_sweep_, [&](std::uint32_t i) {
      for (std::size_t axis = 0; axis < 3; ++axis) plane(world_sweep::contacts + axis)[i] = 0;
      sweep(i);
    });
  }

  // With friction, or in a corner, the step slides by another way than was swept. A solid would push out what
  // that took into it, but a mesh has no inside. So one that went through is put back.
  void confine() const {
    each_flagged(may_leak_, [&](std::uint32_t i) {
      const Float4 to = point(world_sweep::to, i);
      const Float4 from = point(world_sweep::from, i);
      if (norm(to - swept_to_[i]) < 1e-6F * (1 + norm(from))) return;
      const std::optional<Float4> start = start_if_crossing(from, to);
      if (!start || tile_.plays.get(field::rate, tile_.play_slots()[i]) == 0) return;
      for (std::uint32_t axis = 0; axis < 3; ++axis) {
        float& position = tile_.rows.plane(component::position, axis)[i];
        position = start->raw[axis] + (position - to.raw[axis]);  // The edges may have moved it since.
      }
    });
  }

 private:
  // A bit for each particle.
  using Flags = std::array<std::uint32_t, tile_size / 32>;

  float* plane(std::size_t number) const { return paths_ + number * Workspace::pitch; }
  Float4 point(std::size_t first, std::uint32_t i) const {
    return vector_of(plane(first)[i], plane(first + 1)[i], plane(first + 2)[i]);
  }
  Float4 from(std::size_t axis, std::size_t i) const { return load(plane(world_sweep::from + axis) + i); }

  bool hits(const ColliderSet::Body& body) const { return (body.collider.layers & layers_) != 0; }
  // Which of the kind's colliders answers for a body that it hits.
  std::size_t response_to(const ColliderSet::Body& body) const {
    std::size_t k = 0;
    while ((tile_.kind.responses[k].layers & body.collider.layers) == 0) ++k;
    return k;
  }
  // In the space that the body has at the end of the step.
  Float4 start_in(const ColliderSet::Body& body, Float4 from) const {
    return is_newborn_ || !body.is_moving ? body.now.to_local(from) : body.was.to_local(from) / body.old_size;
  }

  static void set(Flags& flags, std::size_t i, Word4 lanes) { flags[i / 32] |= bits(lanes) << i % 32; }
  template <class F>
  void each_flagged(const Flags& flags, F f) const {
    for (std::uint32_t first = 0; first < count_; first += 32) {
      for (std::uint32_t word = flags[first / 32]; word != 0; word &= word - 1) {
        if (const std::uint32_t i = first + std::countr_zero(word); i < count_) f(i);
      }
    }
  }

  // A slide may lead any way, but no further than the path is long.
  void measure_paths() {
    each_vector(count_, [&](std::size_t i) {
      Float4 square = 0;
      Float4 extent = 1;
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const Float4 path = load(plane(world_sweep::to + axis) + i) - from(axis, i);
        square = square + path * path;
        extent = extent + abs(from(axis, i));
        // A contact with no normal is never met.
        for (std::size_t k = 0; k < world_sweep::most_contacts; ++k)
          store(plane(world_sweep::contacts + k * contact::planes + axis) + i, Float4(0));
      }
      // A turned box is grown by the radius along each of its axes.
      store(&reach_[i], sqrt(square) + extent * 1e-4F + load(plane(world_sweep::radius) + i) * 1.75F);
    });
  }

  // It becomes the first contact of those near it. One that is near a second needs a sweep.
  void meet_plane(const ColliderSet::Body& body) {
    const Float4 normal = turned(direction_of(vector_of(body.solid.normal)), body.now.turn);
    const std::array<Float4, 3> up{normal.raw[0], normal.raw[1], normal.raw[2]};
    const std::array<Float4, 3> center{body.now.center.raw[0], body.now.center.raw[1],
                                       body.now.center.raw[2]};
    const Float4 level = inner(body.now.center, normal);
    const Float4 response = static_cast<float>(response_to(body));
    Flags is_near{};
    each_vector(count_, [&](std::size_t i) {
      const Float4 height = from(0, i) * up[0] + from(1, i) * up[1] + from(2, i) * up[2] - level;
      const Word4 meets = height < load(&reach_[i]);
      set(is_near, i, meets);
      // One that starts under it is put out by a way that is no part of its path.
      set(needs_sweep_, i, height < Float4(0));
      const auto put = [&](std::size_t part, Float4 value) {
        float* const at = plane(world_sweep::contacts + part) + i;
        store(at, select(meets, value, load(at)));
      };
      for (std::size_t axis = 0; axis < 3; ++axis) {
        put(contact::normal + axis, up[axis]);
        put(contact::point + axis, center[axis]);
        put(contact::old_point + axis, center[axis]);
      }
      put(contact::response, response);
      put(contact::collider, as_floats(Word4(body.id)));
    });
    for (std::size_t k = 0; k < is_near.size(); ++k) {
      needs_sweep_[k] |= has_plane_[k] & is_near[k];
      has_plane_[k] |= is_near[k];
    }
  }

  // Its centre and radius. With no plane to slide along, a path stays straight.
  [[gnu::always_inline]] std::pair<Float4, float> ball_around_path(std::uint32_t i) const {
    const Float4 from = point(world_sweep::from, i);
    if ((has_plane_[i / 32] >> i % 32 & 1U) != 0) return {from, reach_[i]};
    const Float4 half = (point(world_sweep::to, i) - from) * 0.5F;
    return {from + half, reach_[i] - norm(half)};
  }

  Box bounds_of_paths() const {
    std::array<Box, 3> by_axis;
    each_vector(count_, [&](std::size_t i) {
      const Float4 reach =
          select(to_float(lane_numbers() + i) < static_cast<float>(count_), load(&reach_[i]), NAN);
      for (std::size_t axis = 0; axis < 3; ++axis)
        by_axis[axis].include({from(axis, i) - reach, from(axis, i) + reach});
    });
    const auto low = transpose(by_axis[0].low, by_axis[1].low, by_axis[2].low, 0);
    const auto high = transpose(by_axis[0].high, by_axis[1].high, by_axis[2].high, 0);
    Box all;
    for (std::size_t lane = 0; lane < 4; ++lane) all.include({low[lane], high[lane]});
    return all;
  }

  // Tests all the particles against each solid that the tile is near. False if there are more than a few.
  bool meet_few_solids() {
    std::array<const Bvh::Node*, 12> few;
    std::size_t found = 0;
    const Box all = bounds_of_paths();
    for (const Bvh* tree : trees_) {
      if (!tree->for_each_touching(all, [&](const Bvh::Node& leaf) {
            const ColliderSet::Body& body = colliders_.body(leaf.item);
            if (!is_still_plane(body) && hits(body)) few[found++] = &leaf;
            return found < few.size();
          }))
        return false;
    }

    for (const Bvh::Node* leaf : std::span(few).first(found)) {
      const auto [low, high] = leaf->box;
      Flags is_near{};
      each_vector(count_, [&](std::size_t i) {
        const Float4 reach = load(&reach_[i]);
        const auto misses = [&](std::size_t axis) {
          return (from(axis, i) + reach < low.raw[axis]) | (from(axis, i) - reach > high.raw[axis]);
        };
        set(is_near, i, ~(misses(0) | misses(1) | misses(2)));
      });
      each_flagged(is_near, [&](std::uint32_t i) {
        const auto [place, reach] = ball_around_path(i);
        const bool meets = is_within_reach(colliders_.body(leaf->item), place, reach);
        needs_sweep_[i / 32] |= static_cast<std::uint32_t>(meets) << i % 32;
      });
    }
    return true;
  }

  // The same result, by a search for each particle.
  void meet_many_solids() {
    for (std::uint32_t i = 0; i < count_; ++i) {
      const std::pair ball = ball_around_path(i);
      const Float4 place = ball.first;
      const auto is_clear = [&](const Bvh::Node& leaf) {
        const ColliderSet::Body& body = colliders_.body(leaf.item);
        return is_still_plane(body) || !hits(body) || !is_within_reach(body, place, ball.second);
      };
      for (const Bvh* tree : trees_) {
        if (!tree->for_each_touching({place - ball.second, place + ball.second}, is_clear))
          needs_sweep_[i / 32] |= 1U << i % 32;
      }
    }
  }

  void sweep(std::uint32_t i);
  std::optional<Float4> start_if_crossing(Float4 from, Float4 to) const;

  const ColliderSet& colliders_;
  const std::array<const Bvh*, 2> trees_;
  const std::uint32_t count_;
  float* const paths_;
  const Tile& tile_;
  const bool is_newborn_;
  const std::uint32_t layers_;
  std::array<float, tile_size> reach_;
  std::array<Float4, tile_size>
      swept_to_;  // Of those that may leak: an end that is known to be safe, or NaN.
  Flags has_plane_{}, needs_sweep_{}, may_leak_{};
};

// After each contact the path is lifted out of that plane, as a slide along it would be, and swept again.
void ContactFinder::sweep(std::uint32_t i) {
  Float4 from = point(world_sweep::from, i);
  Float4 to = point(world_sweep::to, i);
  const float radius = plane(world_sweep::radius)[i];
  float* contacts = plane(world_sweep::contacts) + i;
  std::array<const ColliderSet::Body*, world_sweep::most_contacts> touched{};
  for (const ColliderSet::Body*& body : touched) {
    const Box path{min(from, to) - 1.75F * radius, max(from, to) + 1.75F * radius};
    Touch first{Touch::never};
    const ColliderSet::Body* met = nullptr;
    float skin = 0;
    const auto meet = [&](const Bvh::Node& leaf) {
      const ColliderSet::Body& other = colliders_.body(leaf.item);
      const bool is_spent = !other.solid.is_hollow() && (touched[0] == &other || touched[1] == &other);
      if (is_spent || !hits(other)) return true;
      const float rounding = rounding_at(other, from);
      const std::optional<Touch> touch = first_touch(other.solid, start_in(other, from),
                                                     other.now.to_local(to), radius, rounding, is_newborn_);
      // The older of two wins a tie, so that the shape of the trees does not show.
      if (!touch || touch->share > first.share || (touch->share == first.share && &other > met)) return true;
      first = *touch;
      met = &other;
      skin = rounding;
      return true;
    };
    for (const Bvh* tree : trees_) tree->for_each_touching(path, meet);
    if (met == nullptr) break;
    body = met;

    const Float4 normal = turned(first.normal, met->now.turn);
    const Float4 point = met->now.to_world(first.point);
    const Float4 old_point = met->was.to_world(first.point * met->old_size);
    // The step adds the radius again.
    for (const Float4 vector : {normal, point - normal * radius, old_point - normal * radius}) {
      for (std::size_t axis = 0; axis < 3; ++axis, contacts += Workspace::pitch) *contacts = vector.raw[axis];
    }
    for (const float part : {static_cast<float>(response_to(*met)), std::bit_cast<float>(met->id)})
      *std::exchange(contacts, contacts + Workspace::pitch) = part;
    if (touched[1] == nullptr && tile_.kind.responses[response_to(*met)].kills) return;
    from = from + normal * std::max(0.0F, skin - inner(from - old_point, normal));
    to = to + normal * (skin - inner(to - point, normal));
  }
  if (touched[0] == nullptr || !colliders_.has_meshes()) return;
  may_leak_[i / 32] |= 1U << i % 32;
  swept_to_[i] = touched[1] == nullptr && radius == 0 ? to : NAN;
}

// A mesh that moves takes the start along.
std::optional<Float4> ContactFinder::start_if_crossing(Float4 from, Float4 to) const {
  std::optional<Float4> start;
  for (const Bvh* tree : trees_) {
    tree->for_each_touching({min(from, to), max(from, to)}, [&](const Bvh::Node& leaf) {
      const ColliderSet::Body& body = colliders_.body(leaf.item);
      if (!body.solid.mesh || !hits(body)) return true;
      const Float4 own = start_in(body, from);
      if (!body.solid.mesh->is_crossed_by(
              {own, body.now.to_local(to), body.solid.mesh_scale(), 0, rounding_at(body, from), is_newborn_}))
        return true;
      // What is crushed stays with the one that is still.
      if (!start || !body.is_moving) start = body.is_moving ? body.now.to_world(own) : from;
      return true;
    });
  }
  return start;
}

}  // namespace

void find_walls(ColliderSet& colliders, const Tile& tile) {
  float* const planes = tile.plane(work::walls);
  for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
    const auto at = [&](std::size_t plane) -> float& { return planes[plane * Workspace::pitch + i]; };
    const Float4 place = vector_of(at(0), at(1), at(2));
    const float reach = at(3);
    // By their height under the particle. The last lane is the level.
    std::array<std::pair<float, Float4>, work::most_walls> nearest;
    nearest.fill({reach, vector_of(0, 0, 0, -limits::births)});
    for (const Bvh* tree : colliders.trees()) {
      tree->for_each_touching({place - reach, place + reach}, [&](const Bvh::Node& leaf) {
        const ColliderSet::Body& body = colliders.body(leaf.item);
        if ((body.collider.layers & tile.kind.wall_layers) == 0) return true;
        for_each_nearest_surface(body.solid, body.now.to_local(place), reach, [&](const Touch& touch) {
          const Float4 normal = turned(touch.normal, body.now.turn);
          const float level = inner(body.now.to_world(touch.point), normal);
          std::pair found(inner(place, normal) - level, normal + vector_of(0, 0, 0, level));
          for (auto& kept : nearest) {
            if (found.first < kept.first) std::swap(found, kept);
          }
        });
        return true;
      });
    }
    for (std::size_t plane = 0; plane < 4 * nearest.size(); ++plane)
      at(plane) = nearest[plane / 4].second.raw[plane % 4];
  }
}

bool move_among(ColliderSet& colliders, const Tile& tile, const EntryPoint& move, bool is_newborn) {
  ContactFinder finder(colliders, tile, is_newborn);
  finder.find();
  if (!tile.run(move)) return false;
  finder.confine();
  return true;
}

}  // namespace sparkfield
