// One instance is the piece of a trail or a ribbon between two of its points: a strip that follows a cubic
// through them. Neighbouring pieces agree on the edge that they share.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {
namespace {

// Where a piece lies in its strip. A gap would join one strip to the next.
struct Piece {
  Truth is_first, is_last, is_gap;
};

Piece piece_of(ShaderBuilder& s) {
  if (s.look.ribbon) {
    const Number from = s.attribute(Attribute::trail, 3);
    return {equal(from, 0), equal(s.attribute(Attribute::trail, 3, 1), 1), equal(from, 1)};
  }
  // The quotient may be one off among millions of instances, but the rest is exact.
  const Number points = s.number(static_cast<float>(s.look.trail->points));
  const Number instance = to_float(s.index(shader::Index::instance));
  const Number rest = instance - points * round(instance / points);
  const Number index = select(rest < 0, rest + points, rest);
  return {equal(index, 0), equal(index, points - 2), equal(index, points - 1)};
}

struct Edge {
  Number3 across;
  Number bend;  // One over the radius of its bend toward that side.
};

Edge mix(const Edge& a, const Edge& b, Number t) {
  return {mix(a.across, b.across, t), mix(a.bend, b.bend, t)};
}

Number3 strip_normal(ShaderBuilder& s, const Number3& point_in_view) {
  const bool lies_in_plane = s.look.facing == Look::Facing::up || s.look.facing >= Look::Facing::normal;
  return lies_in_plane ? oriented_axes(s).z : camera::ray_to(point_in_view);
}

// At a point between two chords.
Edge edge_at(ShaderBuilder& s, const Number3& point, const Number3& incoming, const Number3& outgoing) {
  const Number3 normal = strip_normal(s, camera::point_to_view(point));
  const Number3 first = cross(camera::vector_to_view(incoming), normal);
  const Number3 second = cross(camera::vector_to_view(outgoing), normal);
  // A chord of no length has no direction to bend from.
  const Number2 spans{length(first), length(second)};
  return {unit(first + second),
          2 * dot(cross(second, first), normal) / max(spans.x * spans.y * (spans.x + spans.y), 1e-20F)};
}

// A ribbon goes over from one particle to the next.
Traits traits_along(ShaderBuilder& s, const Choice& choice, Number phase, Number t) {
  const Traits own = traits_of(s, choice, phase);
  if (!s.look.ribbon) return own;
  const Traits next = traits_of(s, choice, s.attribute(Attribute::arc_length, 3), 1);
  return {mix(own.radius, next.radius, t), shading::mix(own.tint, next.tint, t),
          mix(own.erosion, next.erosion, t), mix(own.intensity, next.intensity, t)};
}

}  // namespace

Corner strip_corner(ShaderBuilder& s, const Choice& choice) {
  const Piece piece = piece_of(s);
  const Number3 from = s.attribute3(Attribute::trail);
  const Number3 to = s.attribute3(Attribute::trail, 1);
  const Number3 chord = to - from;
  const Number3 incoming = select(piece.is_first, {}, from - s.attribute3(Attribute::trail, -1));
  const Number3 outgoing = select(piece.is_last, {}, s.attribute3(Attribute::trail, 2) - to);
  const Number span = length(chord);
  const Bits vertex = s.index(shader::Index::vertex);
  const Number t = to_float(vertex >> 1) / static_cast<float>(strip_steps);
  const Number side = to_float(vertex & 1U) * 2 - 1;

  // Tangents as long as the chord cannot overshoot, however unevenly the points are spaced.
  const Number3 bulge =
      (unit(incoming + chord) * (1 - t) - unit(chord + outgoing) * t) * (span * (1 - t) * t);
  const Number3 middle = camera::point_to_view(from + chord * (t * t * (3 - 2 * t)) + bulge);

  // The edge swings evenly from one end to the other. The cubic's own tangent swings to and fro, and would
  // fold a wide ribbon over itself. So would a short piece at either end, unless it follows its neighbour.
  const auto following = [&](const Edge& own, const Edge& other, const Number3& beyond,
                             const Number3& opposite) {
    return mix(own, other, select(length(beyond) > 0, Number(), 1 - span / max(span, length(opposite))));
  };
  const Edge at_end = edge_at(s, to, chord, outgoing);
  const Edge at_start = following(edge_at(s, from, incoming, chord), at_end, incoming, outgoing);
  const Edge edge = mix(at_start, following(at_end, at_start, outgoing, incoming), t);

  const Number phase =
      s.look.ribbon ? s.attribute(Attribute::arc_length, 1) : s.attribute(Attribute::position, 3);
  Corner corner{.is_hidden = (phase < 0) | piece.is_gap | equal(span, 0),
                .traits = traits_along(s, choice, phase, t)};
  Number along = mix(s.attribute(Attribute::trail, 3), s.attribute(Attribute::trail, 3, 1), t);
  const Appearance of_strip = s.follow(*s.work.along_strip, along);
  corner.traits.tint = corner.traits.tint * of_strip.color;

  const Number least = 1.6F * camera::pixel_at(middle);
  const Number extent = corner.traits.radius * of_strip.size;
  const Number drawn = max(extent, least);
  // The inside of a bend stops short of its centre, near which it would cross itself.
  const Number inner = max(least, drawn / max(1, 1.25F * drawn * abs(edge.bend)));
  corner.position = middle + unit(edge.across) * (side * select(side * edge.bend > 0, inner, drawn));
  corner.coverage = extent / drawn;
  const Number3 normal = unit(strip_normal(s, middle));
  corner.axes = {
      unit(edge.across), {}, normal * select(dot(normal, camera::ray_to(middle)) > 0, Number(-1), 1)};

  if (const float tile = s.look.strip()->tile; tile != 0)
    along =
        mix(s.attribute(Attribute::arc_length, 0), s.attribute(Attribute::arc_length, 2), t) / s.number(tile);
  // The pixel divides these, which keeps the middle straight where the width changes.
  const Number width = 0.5F * (drawn + inner);
  corner.point = {interpolated(side * width) / interpolated(width), 0};
  corner.in_picture = {0.5F - 0.5F * corner.point.x, interpolated(along * width) / interpolated(width)};
  return corner;
}

}  // namespace sparkfield::shading
