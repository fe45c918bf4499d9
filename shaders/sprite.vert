// One instance is one particle: a strip of four corners.
layout(location = 1) in vec3 velocity;
layout(location = 4) in float rotation;

float chance(float which) {
  return hash(vec2(seed * 16777216., which));
}

vec3 turn(vec3 vector, vec3 axis, float angle) {
  return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
}

void main() {
  // As `sprite_of` in native/systems/packing.cpp.
  pick = int(fract(seed * 256.) * float(PICKS));
  int family = PICKED ? draw.options[pick].x : FAMILY;
  vec3 center = (draw.view * vec4(position.xyz, 1)).xyz;
  vec2 extent = begin() * draw.proportions;
  mat2x3 plane = mat2x3(1);
  if (draw.facesUp) plane = mat2x3(normalize(draw.view[0].xyz), -normalize(draw.view[2].xyz));
  vec2 up = draw.hasRotation ? vec2(-sin(rotation), cos(rotation)) : vec2(0, 1);

  if (draw.stretch > 0.) {
    // The streak lies behind the particle, along its travel as the camera sees it.
    vec3 travel = mat3(draw.view) * velocity * draw.stretch;
    vec2 seen = draw.facesUp ? travel * plane : travel.xy + rayTo(center).xy * travel.z;
    float distance = length(seen);
    // A particle at rest keeps its heading as a tiny speed.
    if (distance > 1e-18) up = seen / distance;
    extent.y += .5 * distance;
    center -= plane * seen * .5;
  }
  plane *= mat2(up.y, -up.x, up);

  vec4 shade = vec4(1);
  if (draw.tumble > 0.) {
    // The axis stays near the sprite's plane, or some would only spin.
    float heading = 6.283 * chance(1.), angle = draw.tumble * age + 6.283 * chance(2.);
    vec3 axis = normalize(vec3(cos(heading), sin(heading), chance(3.) - .5));
    plane = mat2x3(turn(plane[0], axis, angle), turn(plane[1], axis, angle));
    float lit = abs(dot(cross(plane[0], plane[1]), vec3(-.3, .5, .812)));
    shade.rgb *= .66 + .34 * lit + .15 * pow(lit, 24.);
  }

  // A sprite that could slip between pixel centres is drawn larger and fainter, with the same light.
  float pixel = pixelAt(center);
  vec2 drawn = max(extent, pixel * (family == GLOW ? 2.2 : 1.));
  shade.a = extent.x / drawn.x * extent.y / drawn.y;

  // The margin leaves room for a smooth edge.
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.;
  vec2 offset = corner * (drawn + (family == GLOW ? 0. : .75 * pixel));
  place = vec4(offset / drawn, seed * 200., position.w);
  if (family == IMAGE) {
    float page = draw.fps < 0. ? min(position.w * draw.frames, draw.frames - 1.) : age * draw.fps;
    int cell = int(page + floor(float(draw.randomStart) * seed * draw.frames)) % int(draw.frames);
    if (PICKED) cell = draw.options[pick].z;
    place.zw = vec2(cell % int(draw.grid.x), cell / int(draw.grid.x));
  }
  finish(center + plane * offset, shade);
  if (PICKED && family == RIBBON) gl_Position = hidden;
}
