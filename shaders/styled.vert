// What a styled sprite, ribbon or mesh hands to styled.frag.
layout(location = 12) in vec3 scroll;
layout(location = 13) in vec4 surface;
layout(location = 14) in vec4 floorPlane;

out vec4 spot;            // xyz: the point in view space. w: its height over the floor.
out vec4 grain;           // xy / z: its place in the picture, from the top left. w: the amount of erosion.
out vec4 drift;      // xy: how far the picture has scrolled. z: how far the noise has churned. w: seed.
out vec4 softBlend;  // x: the distance of `soft`. y: `blend` as a number.
out vec3 nextFrame;  // A flipbook's next cell, and its share.

// Follows `finish`.
void dress(vec3 point, vec3 inPicture, vec4 surface) {
  spot = vec4(point, has(SOFT) ? dot(floorPlane, inverse(draw.view) * vec4(point, 1)) : 1.);
  grain = vec4(inPicture, has(SURFACE) ? surface.y : 0.);
  drift = vec4(has(SCROLLS) ? scroll : vec3(0), has(ERODES) && IS_RIBBON == 0 ? seed : 0.);
  softBlend.x = has(SOFT) ? length(draw.view[0].xyz) / length(floorPlane.xyz) : 1.;
  softBlend.y = has(SURFACE) ? surface.x : float(draw.style.blend == ALPHA || draw.style.blend == MULTIPLY);
  if (has(SURFACE)) tint.rgb *= on(LINEAR) ? surface.z : sqrt(surface.z);
  nextFrame = vec3(cellAt(1.), has(SMOOTH) ? fract(page()) : 0.);
}
