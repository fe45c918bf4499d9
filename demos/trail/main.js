import { trail } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { restlessPointer } from '../shared/pointer.js';

const pointer = restlessPointer((time) => [
  0.5 + 0.34 * Math.sin(2.2 * time),
  0.5 + 0.17 * Math.sin(4.4 * time),
]);

await startDemo('trail', trail, {
  stage: { bloom: { strength: 1 } },
  onFrame({ stage, fx }, seconds) {
    const { x, y, jumped } = pointer(seconds);
    if (jumped) fx.teleport(stage.toWorld({ x, y }));
    else fx.moveTo(stage.toWorld({ x, y }));
  },
  code: () => ({ play: { follow: 'pointer' } }),
});
