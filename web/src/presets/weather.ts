// The formula by which snow and rain learn how much there is to cover.

/**
 * Sets the variable `seen` to the size of the view. Without `fill`, it is no more than a stage of the view's shape shows of the
 * preset, so that a small play in a scene stays small.
 */
export const measureView =
  'seen = params.fill > 0 ? viewSize : min(viewSize, max(vec3(16, 10, 0), vec3(10 * viewSize.x / viewSize.y, 16 * viewSize.y / viewSize.x, 0)))';
