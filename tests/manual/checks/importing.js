import { isBright, open, waitForPixels } from '../in-browser.js';
import { read } from '../pages.js';

export default {
  async 'In place of tsParticles'(html) {
    const files = {
      '/sparkfield.full.min.js': read('dist/sparkfield.full.min.js'),
      '/particles.json': JSON.stringify({ preset: 'links' }),
    };
    await waitForPixels(await open(html, { files }), isBright, 5);
  },
};
