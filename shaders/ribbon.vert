// One instance is the piece of a ribbon between two of its points: a strip that follows a cubic through
// them. Neighbouring pieces agree on the edge that they share.
layout(location = 7) in vec4 before;
layout(location = 8) in vec4 from;
layout(location = 9) in vec4 to;
layout(location = 10) in vec4 after;
// The length before `from` and its phase, then the same of `to`.
STYLED(layout(location = 1) in vec4 arc;)
#if IS_RIBBON
// Of the next particle: its ribbon id, size, erosion and intensity, and its colour.
layout(location = 4) in vec4 next;
layout(location = 11) in vec4 nextColor;
#endif

const float steps = 3.;  // As strip_steps in native/compiler/materials.cpp.

vec3 unit(vec3 vector) {
  return vector / max(length(vector), 1e-12);
}

// At the point `at`, between two chords. xyz: the way across the ribbon. w: one over the radius of its bend
// toward that side.
vec4 edgeAt(vec3 at, vec3 incoming, vec3 outgoing) {
  vec3 normal = draw.oriented != 0 ? orientedAxes()[2] : rayTo((draw.view * vec4(at, 1)).xyz);
  vec3 first = cross(mat3(draw.view) * incoming, normal), second = cross(mat3(draw.view) * outgoing, normal);
  vec3 across = unit(first + second);
  // A chord of no length has no direction to bend from.
  vec2 spans = vec2(length(first), length(second));
  float bend = dot(cross(second, first), normal) / max(spans.x * spans.y * (spans.x + spans.y), 1e-20);
  return vec4(across, 2. * bend);
}

void main() {
#if IS_RIBBON
  position = vec4(from.xyz, arc.y);
  bool isFirst = from.w == 0., isLast = to.w == 1., isGap = from.w == 1.;
#else
  int index = gl_InstanceID % draw.stripPoints;
  bool isFirst = index == 0, isLast = index == draw.stripPoints - 2, isGap = index == draw.stripPoints - 1;
#endif
  vec3 chord = to.xyz - from.xyz;
  vec3 incoming = isFirst ? vec3(0) : from.xyz - before.xyz, outgoing = isLast ? vec3(0) : after.xyz - to.xyz;
  float span = length(chord), t = float(gl_VertexID >> 1) / steps, s = 1. - t;

  // Tangents as long as the chord cannot overshoot, however unevenly the points are spaced.
  vec3 start = span * unit(incoming + chord), end = span * unit(chord + outgoing);
  vec3 point = from.xyz + chord * t * t * (3. - 2. * t) + (start * s - end * t) * s * t;
  point = (draw.view * vec4(point, 1)).xyz;

  // The edge swings evenly from one end to the other. The cubic's own tangent swings to and fro, and would
  // fold a wide ribbon over itself. So would a short piece at either end, unless it follows its neighbour.
  vec4 first = edgeAt(from.xyz, incoming, chord), second = edgeAt(to.xyz, chord, outgoing);
  if (incoming == vec3(0)) first = mix(second, first, span / max(span, length(outgoing)));
  if (outgoing == vec3(0)) second = mix(first, second, span / max(span, length(incoming)));
  vec4 edge = mix(first, second, t);

  float along = mix(from.w, to.w, t), side = float(gl_VertexID & 1) * 2. - 1.;
  float width;
  vec4 shade;
  alongStrip(along, width, shade.r, shade.g, shade.b, shade.a);
  float radius = begin();
  STYLED(vec4 ownSurface = surface;)
#if IS_RIBBON
  vec4 own = tint;
  radius = mix(radius, beginAt(arc.w, next.y, nextColor), t);
  tint = mix(own, tint, t);
  ownSurface = mix(surface, vec4(surface.x, next.zw, 0), t);
#endif
  float least = 1.6 * pixelAt(point), extent = radius * width, drawn = max(extent, least);
  // The inside of a bend stops short of its centre, near which it would cross itself.
  float inner = max(least, drawn / max(1., 1.25 * drawn * abs(edge.w))), middle = .5 * (drawn + inner);
  point += unit(edge.xyz) * side * (side * edge.w > 0. ? inner : drawn);

  // The fragment divides these, which keeps the middle straight where the width changes.
  place = vec4(side * middle, middle, 0, 0);
  pick = 0;
  finish(point, shade * vec4(1, 1, 1, extent / drawn));
  STYLED(if (draw.style.tile > 0.) along = mix(arc.x, arc.z, t) / draw.style.tile;)
  STYLED(dress(point, vec3(.5 - .5 * side, along, 1) * middle, ownSurface);)

  // The last point's instance would join one ribbon to the next.
  if (isGap || span == 0.) gl_Position = hidden;
}
