// One instance is one particle: a strip of four corners.
layout(location = 1) in vec3 velocity;
layout(location = 4) in float rotation;

void main() {
  int family = choose();
  vec3 center = (draw.view * vec4(position.xyz, 1)).xyz;
  vec2 extent = begin() * vec2(draw.sides.x, draw.sides.y * draw.aspect);
  mat3 axes = draw.oriented != 0 ? orientedAxes() : mat3(1);
  float stretch = draw.stretch;
  STYLED(extent *= scaling().xy; axes = posed(axes, center); if (has(SURFACE)) stretch = max(stretch, surface.w);)
  mat2x3 plane = mat2x3(axes);
  vec2 up = on(HAS_ROTATION) ? vec2(-sin(rotation), cos(rotation)) : vec2(0, 1);

  if (stretch > 0.) {
    // The streak lies behind the particle, along its travel as the camera sees it.
    vec3 travel = mat3(draw.view) * velocity * stretch;
    vec2 seen = draw.oriented != 0 ? travel * plane : travel.xy + rayTo(center).xy * travel.z;
    float distance = length(seen);
    // A particle at rest keeps its heading as a tiny speed.
    if (distance > 1e-18) up = seen / distance;
    extent.y += .5 * distance;
    center -= plane * seen * .5;
  }
  plane *= mat2(up.y, -up.x, up);

  vec4 shade = vec4(1);
  if (draw.tumble != 0.) {
    // A negative one is in the orientation already.
    if (draw.tumble > 0.) plane = mat2x3(tumbled(plane[0]), tumbled(plane[1]));
    float lit = abs(dot(cross(plane[0], plane[1]), vec3(-.3, .5, .812)));
    shade.rgb *= .66 + .34 * lit + .15 * pow(lit, 24.);
  }

  // A sprite that could slip between pixel centres is drawn larger and fainter, with the same light.
  // A square's edges are exact down to one pixel, so squares of that size tile a picture.
  float pixel = pixelAt(center);
  bool isSquare = family == DISC && draw.options[pick].y == SQUARE && draw.tumble == 0.;
  vec2 drawn = max(extent, pixel * (family == GLOW ? 2.2 : isSquare ? .5 : 1.));
  shade.a = extent.x / drawn.x * extent.y / drawn.y;

  // The margin leaves room for a smooth edge.
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.;
  vec2 offset = corner * (drawn + (family == GLOW ? 0. : .75 * pixel));
  place = vec4(offset / drawn, seed * 200., position.w);
  if (family == IMAGE) place.zw = cellAt(0.);
  STYLED(axes = mat3(plane[0], plane[1], cross(plane[0], plane[1]));)
  STYLED(if (has(PIVOTED)) center -= axes * (2. * pivot * extent.xyx);)
  finish(center + plane * offset, shade);
  STYLED(lamp = vec4(towardLight() * axes, light.w); if (dot(axes[2], rayTo(center)) > 0.) lamp.z = -lamp.z;)
  STYLED(dress(center + plane * offset, vec3(place.xy * vec2(.5, -.5) + .5, 1), surface);)
  if (PICKED && family == RIBBON) gl_Position = hidden;
}
