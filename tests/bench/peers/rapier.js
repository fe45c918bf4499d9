// The pile in Rapier's SIMD build, with its default settings.
import rapier from '@dimforge/rapier2d-simd-compat';
import { PILE } from '../neighbors/scenes.js';
import { GRAVITY } from '../workloads.js';

/** Starts from these particles. */
export async function pile(particles) {
  await rapier.init();
  const world = new rapier.World({ x: 0, y: GRAVITY });
  const add = (shape, body) =>
    world.createCollider(shape.setRestitution(PILE.bounce).setFriction(PILE.friction), body);
  add(rapier.ColliderDesc.cuboid(PILE.width, 1).setTranslation(0, -1));
  for (const side of [-1, 1])
    add(rapier.ColliderDesc.cuboid(1, PILE.height).setTranslation(side * (PILE.width / 2 + 1), 0));
  const bodies = particles.map(({ position: [x, y], size }) => {
    const body = world.createRigidBody(rapier.RigidBodyDesc.dynamic().setTranslation(x, y));
    add(rapier.ColliderDesc.ball(size / 2), body);
    return body;
  });
  return {
    step: () => world.step(),
    read: () =>
      bodies.map((body, i) => ({
        ...particles[i],
        position: [body.translation().x, body.translation().y, 0],
      })),
    dispose: () => world.free(),
  };
}
