// What the tests of looks share.
import { PNG } from 'pngjs';
import { emitting, openStage, show } from './support.js';

export const [red, green, blue, white, black] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 255],
];

/** A PNG of solid cells, each `cell` pixels square, from rows of colours. */
export function cells(rows, cell = 16) {
  const png = new PNG({ width: rows[0].length * cell, height: rows.length * cell });
  for (let i = 0; i < png.width * png.height; i++) {
    png.data.set(rows[Math.floor(i / png.width / cell)][Math.floor((i % png.width) / cell)], 4 * i);
  }
  return PNG.sync.write(png);
}

/**
 * Opens a stage that simulates in one place. Its `draw(look, options)` shows one particle that lives for two
 * seconds, or what `emit` and `type` make of it, and fails if that is not simulated there.
 */
export async function openLooks(simulate, stageOptions, pageOptions) {
  const page = await openStage({ simulate, ...stageOptions }, pageOptions);
  async function draw(look, { emit, type, camera, ...options } = {}) {
    await page.evaluate((camera) => stage.camera.set({ yaw: 0, pitch: 0, ...camera }), camera);
    const picture = await show(page, emitting({ count: 1, ...emit }, { life: 2, look, ...type }), options);
    expect(await page.evaluate(() => stage.stats.gpuBytes > 0)).toBe(simulate === 'gpu');
    return picture;
  }
  return { page, draw };
}

export const curve = (from, to) => ({
  overLife: [
    [0, from],
    [1, to],
  ],
});
