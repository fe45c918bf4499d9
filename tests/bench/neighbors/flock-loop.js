// The `flock` force in tuned JavaScript, for a plane alone: typed arrays, a counting sort into rows of cells, and no allocation.
import { DT } from '../workloads.js';
import { FLOCK } from './scenes.js';

/** Starts from these particles. */
export function flockLoop(particles) {
  const { radius, side, speed } = FLOCK;
  const count = particles.length;
  const columns = Math.floor(side / radius) + 3;
  const [birds, sorted] = [0, 1].map(() => new Float32Array(4 * count));
  const [cells, starts] = [new Int32Array(count), new Int32Array(columns * columns + 2)];
  particles.forEach(({ position, velocity }, i) =>
    birds.set([position[0], position[1], velocity[0], velocity[1]], 4 * i),
  );

  function sort() {
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      const [column, row] = [
        ((birds[4 * i] + side / 2) / radius + 1) | 0,
        ((birds[4 * i + 1] + side / 2) / radius + 1) | 0,
      ];
      starts[(cells[i] = row * columns + column) + 2]++;
    }
    for (let cell = 2; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let i = 0; i < count; i++) {
      const to = 4 * starts[cells[i] + 1]++;
      for (let k = 0; k < 4; k++) sorted[to + k] = birds[4 * i + k];
    }
  }

  function steer(i, cell) {
    const x = sorted[i];
    const y = sorted[i + 1];
    let near = 0,
      drawnX = 0,
      drawnY = 0,
      apartX = 0,
      apartY = 0;
    for (let middle = cell - columns; middle <= cell + columns; middle += columns) {
      for (let j = 4 * starts[middle - 1], end = 4 * starts[middle + 2]; j < end; j += 4) {
        const dx = sorted[j] - x;
        const dy = sorted[j + 1] - y;
        const squared = dx * dx + dy * dy;
        if (squared >= radius * radius || j === i) continue;
        const crowding = radius / (squared + radius * radius * 1e-3) - 1 / radius;
        near++;
        drawnX += sorted[j + 2] + dx * (speed / radius);
        drawnY += sorted[j + 3] + dy * (speed / radius);
        apartX += dx * crowding;
        apartY += dy * crowding;
      }
    }
    let vx = sorted[i + 2];
    let vy = sorted[i + 3];
    const keep = speed / Math.sqrt(vx * vx + vy * vy) - 1 - Math.min(1, near);
    vx += (drawnX / Math.max(1, near) - 0.06 * speed * apartX + vx * keep) * 3 * DT;
    vy += (drawnY / Math.max(1, near) - 0.06 * speed * apartY + vy * keep) * 3 * DT;
    birds[i] = x + vx * DT - side * Math.round((x + vx * DT) / side);
    birds[i + 1] = y + vy * DT - side * Math.round((y + vy * DT) / side);
    birds[i + 2] = vx;
    birds[i + 3] = vy;
  }

  return {
    step() {
      sort();
      for (let cell = columns; cell < columns * (columns - 1); cell++) {
        for (let i = starts[cell]; i < starts[cell + 1]; i++) steer(4 * i, cell);
      }
    },
    read: () =>
      Array.from({ length: count }, (_, i) => ({
        position: [birds[4 * i], birds[4 * i + 1], 0],
        velocity: [birds[4 * i + 2], birds[4 * i + 3], 0],
      })),
    dispose() {},
  };
}
