import { createWorld } from 'sparkfield';

const world = await createWorld({ seed: 1 });
world.defineComponent('fuse'); // Seconds until the next turn.
world.addSystem({
  with: ['fuse', 'velocity'],
  run(particles) {
    const fuse = particles.numbers('fuse');
    const [vx, vy] = particles.vectors('velocity');
    const random = particles.random();
    for (let i = 0; i < particles.count; i++) {
      fuse[i] -= particles.dt;
      if (fuse[i] > 0) continue;
      fuse[i] = 0.25;
      const side = random[i] < 0.5 ? 1 : -1;
      [vx[i], vy[i]] = [-side * vy[i], side * vx[i]];
    }
  },
});

world.play({
  version: 1,
  start: 'chip',
  particles: {
    chip: { emit: [{ particle: 'spark', count: 3, direction: [1, 0, 0], speed: 4 }] },
    spark: { life: 5, components: { fuse: 0.25 }, look: { trail: {} } },
  },
});
for (let step = 0; step < 16; step++) world.step(0.125);
for (const { position } of world.read()) console.log(`x ${position[0]}, y ${position[1]}`);
world.dispose();
