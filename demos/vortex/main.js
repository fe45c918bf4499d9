import { vortex } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';

await startDemo('vortex', vortex, { stage: { bloom: true, orbit: true }, play: { prewarm: 12 } });
