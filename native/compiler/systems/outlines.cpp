#include "compiler/systems/outlines.hpp"

#include "compiled/slots.hpp"
#include "compiled/target.hpp"
#include "compiler/path_table.hpp"
#include "math/trig.hpp"
#include "program/clocks.hpp"
#include "program/functions.hpp"
namespace sparkfield {
namespace {

constexpr float below_one = 0.9999999F;

// The tables of the paths follow those of the images.
class PathTable {
 public:
  PathTable(const EffectScope& scope, std::size_t path)
      : table_(slot_in(bank::images, scope.effect.images.size() + path)) {}

  EdgePoint on_edge(Number share) const {
    const Number pieces = share * static_cast<float>(path_table::edge_pieces);
    const Bits first = round_to_int(floor(pieces)) * 4U + path_table::edge;
    const Number3 way{number(first + 2U), number(first + 3U), 0};
    return {Number3{number(first), number(first + 1U), 0} + way * (pieces - floor(pieces)),
            unit_or_up(Number3{-way.y, way.x, 0} *
                       (number(path_table::outward) / number(path_table::cell_size)))};
  }

  Number3 in_area(const Number3& draws) const {
    const Number count = number(path_table::cell_count);
    const Bits cell(program::lookup(table_, round_to_int(floor(draws.z * count)) + path_table::cells,
                                    round_to_int(count) + (path_table::cells - 1), program::rate::per_step,
                                    program::Type::bits));
    return Number3{to_float(cell & 0xffffU) + draws.x - middle, to_float(cell >> 16) + draws.y - middle, 0} *
           number(path_table::cell_size);
  }

  // The distance is mixed from the four cells around, and its slope is the way out.
  EdgePoint nearest_edge(const Number3& place) const {
    const Number cell = number(path_table::cell_size);
    const Number3 in_grid =
        clamp(place * (1 / cell) + Number3{middle - 0.5F, middle - 0.5F, 0}, 0, 2 * middle - 1.001F);
    const Number u = in_grid.x - floor(in_grid.x);
    const Number v = in_grid.y - floor(in_grid.y);
    const Bits first =
        round_to_int(floor(in_grid.y) * (2 * middle) + floor(in_grid.x)) + path_table::distances;
    const std::array below{number(first), number(first + 1U)};
    const std::array above{number(first + path_table::side), number(first + (path_table::side + 1))};
    const Number distance = mix(mix(below[0], below[1], u), mix(above[0], above[1], u), v);
    const Number3 outward = unit_or_up(Number3{mix(below[1] - below[0], above[1] - above[0], v),
                                               mix(above[0] - below[0], above[1] - below[1], u), 0} *
                                       (1 / cell));
    return {Number3{in_grid.x + 0.5F - middle, in_grid.y + 0.5F - middle, 0} * cell - outward * distance,
            outward};
  }

 private:
  static constexpr float middle = path_table::side / 2.0F;

  Number number(Bits index) const {
    return program::lookup(table_, index, path_table::cells - 1U, program::rate::per_step);
  }

  Slot table_;
};

// The quarter of a box in which a share of the target's area or edge falls.
class Quarter {
 public:
  Quarter(Context& context, target::Row ends, Number share) : context_(context) {
    for (std::size_t stride = target::quarters / 2; stride != 0; stride /= 2) {
      const auto further = static_cast<float>(stride);
      place_ = place_ + select(share < entry(ends, further - 1), Number(), further);
    }
    const Number start = select(place_ > 0, entry(ends, -1), 0);
    own_share_ = (share - start) / max(program::tiny, entry(ends) - start);
    half_ = {entry(target::half_width), entry(target::half_height), 0};
    radius_ = entry(target::radius);
    straight_ = {abs(half_.x) - radius_, abs(half_.y) - radius_, 0};
  }

  // The top right quarter runs from the top to the side. Its neighbours are its mirror images, and run the
  // other way.
  EdgePoint on_edge() const {
    const Number arc = radius_ * (tau / 4);
    const Number way =
        select(half_.x * half_.y < 0, 1 - own_share_, own_share_) * (straight_.x + arc + straight_.y);
    const Number turns = clamp((way - straight_.x) / max(program::tiny, arc), 0, 1) * 0.25F;
    const Number3 outward{sin_turns(turns), cos_turns(turns), 0};
    const Number3 core{min(way, straight_.x), straight_.y - max(0, way - straight_.x - arc), 0};
    return {center() + mirrored(core + outward * radius_), mirrored(outward)};
  }

  // The corner's square goes onto its quarter circle ring by ring, which keeps it even.
  Number3 in_area(const Number3& draws) const {
    const Number3 place{draws.x * abs(half_.x), draws.y * abs(half_.y), 0};
    const Number3 past = place - straight_;
    const Number ring = max(past.x, past.y);
    const Number turns = 0.125F + 0.125F * (past.y - past.x) / max(program::tiny, ring);
    const Number3 rounded = straight_ + Number3{cos_turns(turns), sin_turns(turns), 0} * ring;
    return center() + mirrored(select(min(past.x, past.y) > 0, rounded, place));
  }

 private:
  // The effect is recorded again, once it has the list. See `compile_effect`.
  Number entry(target::Row row, float offset = 0) const {
    EffectScope& scope = *context_.scope;
    scope.reads_target = true;
    if (!scope.effect.has_target) return {};
    return context_.list_entry(scope.effect.params.size() - 1,
                               place_ + (static_cast<float>(row * target::quarters) + offset));
  }
  Number3 center() const { return {entry(target::x), entry(target::y), 0}; }
  Number3 mirrored(const Number3& v) const { return {v.x * side_of(half_.x), v.y * side_of(half_.y), 0}; }

  Context& context_;
  Number place_, own_share_, radius_;
  Number3 half_, straight_;
};

}  // namespace

EdgePoint on_edge(Context& context, FigureName figure, Number share) {
  share = clamp(repeated(within_period(share, 1)), 0, below_one);
  return figure ? PathTable(*context.scope, *figure).on_edge(share)
                : Quarter(context, target::edge_end, share).on_edge();
}

Number3 in_area(Context& context, FigureName figure, const Number3& draws) {
  return figure ? PathTable(*context.scope, *figure).in_area(draws)
                : Quarter(context, target::area_end, draws.z).in_area(draws);
}

EdgePoint nearest_edge(const EffectScope& scope, std::size_t path, const Number3& place) {
  return PathTable(scope, path).nearest_edge(place);
}

}  // namespace sparkfield
