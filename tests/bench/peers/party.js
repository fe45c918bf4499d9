// The liquid of @cazala/party on WebGPU, as a dam of the same proportions as ours. It draws nothing.
import { Boundary, Engine, Environment, Fluids } from '@cazala/party';
import { DT, GRAVITY } from '../workloads.js';

/** Its lengths are in pixels, and its defaults suit this spacing. */
const spacing = 10;

export async function dam(canvas, { count, columns, width, height, spacing: ours }) {
  const scale = spacing / ours;
  // As far as our `fluid` looks.
  const influenceRadius = 2.07 * spacing;
  const forces = [
    new Environment({ gravityStrength: -GRAVITY * scale, gravityDirection: 'down' }),
    new Boundary({ mode: 'bounce' }),
    new Fluids({ influenceRadius }),
  ];
  // Its 50 iterations of constraints are for collisions and joints, and walls need only one.
  const engine = new Engine({
    canvas,
    forces,
    render: [],
    runtime: 'webgpu',
    maxParticles: count,
    cellSize: influenceRadius,
    constrainIterations: 1,
  });
  await engine.initialize();
  engine.setSize(320, (320 * height) / width);
  engine.setZoom(320 / (width * scale));
  const [left, floor] = [(-width * scale) / 2, (height * scale) / 2];
  engine.setParticles(
    Array.from({ length: count }, (_, i) => ({
      position: {
        x: left + ((i % columns) + 0.5) * spacing,
        y: floor - (Math.floor(i / columns) + 0.5) * spacing,
      },
      ...{ velocity: { x: 0, y: 0 }, size: spacing / 2, mass: 1, color: { r: 1, g: 1, b: 1, a: 1 } },
    })),
  );
  // It has no call for one step, so its own frame is run by hand.
  const { engine: inner } = engine;
  Object.assign(inner, { playing: true, getTimeDelta: () => DT });
  return {
    step() {
      void inner.animate();
      cancelAnimationFrame(inner.animationId);
    },
    places: async () =>
      (await engine.getParticles()).map(({ position: { x, y } }) => [x / scale, (floor - y) / scale]),
    dispose: () => engine.destroy(),
  };
}
