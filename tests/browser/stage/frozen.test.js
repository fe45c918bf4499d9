// tests/web/frozen checks how the frozen effects move. Their sprites and trails need a stage.
import { readFileSync } from 'node:fs';
import { differs, openStage, show } from './support.js';

test.each(['looks', 'trails', 'surfaces', 'meshes'])(
  'each type of the frozen %s.json draws',
  async (name) => {
    const effect = JSON.parse(readFileSync(`tests/web/frozen/v1/${name}.json`, 'utf8'));
    const page = await openStage({ camera: { type: 'orthographic', pixelsPerUnit: 100, pitch: 40 } });
    const { emit } = effect.particles.source;
    // Only a host lends textures.
    for (const emitter of emit.filter(({ particle }) => particle !== 'lent' && particle !== 'hosted')) {
      effect.particles.source.emit = [emitter];
      const picture = await show(page, effect, { seconds: 0.3 });
      const drawn = picture.count((pixel) => differs(pixel, picture.at(0, 0)));
      expect([emitter.particle, drawn > 10]).toEqual([emitter.particle, true]);
    }
  },
);
