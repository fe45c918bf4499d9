import { firstLevel, type Level, nextLevel, premultiply } from './mipmaps.js';

/**
 * Gives the bound texture all the levels of a picture, clamped at its edges, and returns the first.
 * @param pixels With straight alpha.
 */
export function fillTexture(
  gl: WebGL2RenderingContext,
  pixels: Level,
  grid: readonly [columns: number, rows: number],
  longestSide: number,
): Level {
  const first = firstLevel(premultiply(pixels), grid, longestSide);
  let level: Level | undefined = first;
  for (let index = 0; level; index++, level = nextLevel(level, grid)) {
    const { width, height, data } = level;
    gl.texImage2D(gl.TEXTURE_2D, index, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
    if (grid[0] * grid[1] === 1) {
      gl.generateMipmap(gl.TEXTURE_2D);
      break;
    }
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, index);
  }
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
  return first;
}
