import { internalsOf } from '../world/internals.js';
import type { World } from '../world/index.js';
import type { Pictures } from './pictures.js';

/** Makes `world` load its sprites into `pictures`, and call `wake` whenever its picture may change. */
export function hostWorld(
  world: World,
  pictures: Pictures,
  wake: () => void,
  report: (error: Error) => void,
) {
  internalsOf(world).host = {
    wake,
    release: (sources, loaded) => pictures.release(sources, loaded),
    dispose: () => pictures.dispose(),
    prepare(effect, sources, awaited) {
      const loading = pictures.prepare(effect, sources).finally(wake);
      if (!awaited) loading.catch(report);
      return loading;
    },
  };
}
