// As native/webgl/bloom.hpp.
import type { Backdrop } from '../render/draw-request.js';
import { nothing, type ScreenPasses, Settings } from './screen-passes.js';
import type { Targets } from './targets.js';
import type { Texture } from './textures.js';

export const lightFormat = 'rgba16float';
const [mostLevels, coarsest, edgeFade] = [9, 10, 0.08];

export class Bloom {
  readonly #settings: Settings[];

  constructor(
    device: GPUDevice,
    private readonly passes: ScreenPasses,
    private readonly targets: Targets,
  ) {
    this.#settings = Array.from({ length: 4 }, () => new Settings(device));
  }

  /** Lays the scene and its halo over the background. */
  finish(encoder: GPUCommandEncoder, scene: Texture, canvas: Texture, { bloom, background }: Backdrop): void {
    const { width, height } = scene.texture;
    const [firstHalving, halving, doubling, compositing] = this.#settings as [
      Settings,
      Settings,
      Settings,
      Settings,
    ];
    const levels = [scene];
    for (let [x, y] = [width, height]; levels.length < mostLevels;) {
      [x, y] = [(x + 1) >> 1, (y + 1) >> 1];
      if (levels.length > 1 && Math.min(x, y) < coarsest) break;
      const level = this.targets.get(`bloom${levels.length}`, lightFormat, x, y);
      const settings = levels.length > 1 ? halving.set([0, 1]) : firstHalving.set([bloom.threshold, 1]);
      this.passes.run(encoder, 'halve', level, { first: levels.at(-1)!, settings, clearValue: nothing });
      levels.push(level);
    }
    for (let k = levels.length - 1; k > 1; k--)
      this.passes.run(encoder, 'double', levels[k - 1]!, {
        first: levels[k]!,
        settings: doubling.set([0, bloom.radius]),
      });
    const fade = background[3] < 1 ? edgeFade * Math.min(width, height) : 1e-3;
    const settings = compositing.set([bloom.strength, bloom.exposure, fade / width, fade / height]);
    this.passes.run(encoder, 'composite', canvas, {
      first: scene,
      second: levels[1]!,
      settings,
      clearValue: background,
    });
  }
}
