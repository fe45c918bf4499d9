// What the two JavaScript loops share: random numbers, and when and where particles are born.
import { WIDTH } from '../verify.js';
import { DT, FIREWORKS, FOUNTAIN, GRAVITY } from '../workloads.js';

const seed = Int32Array.of(0x2545f491);

/** xorshift32, in [0, 1). */
export function random() {
  let s = seed[0];
  s ^= s << 13;
  s ^= s >>> 17;
  s ^= s << 5;
  seed[0] = s;
  return (s >>> 8) / 16777216;
}

// spawn(n, y, minCos, ranges) emits from (0, y, 0) into the upward cone whose half angle has that cosine.
// update(damp) takes a step, which keeps that share of the velocity.

export const fountainFrame = (spawn, update) => () => {
  spawn(Math.round(FOUNTAIN.rate * DT), 0, Math.cos(FOUNTAIN.halfAngle), FOUNTAIN);
  update(1 - FOUNTAIN.drag * DT);
};

/** The 30 or so rockets are plain objects, and are neither packed nor counted. */
export function fireworksFrame(spawn, update) {
  const rockets = [];
  let due = 0;
  return () => {
    for (due += FIREWORKS.rate * DT; due >= 1; due--)
      rockets.push({ y: 0, v: FIREWORKS.rocketSpeed, age: 0 });
    for (const rocket of rockets) {
      rocket.v += GRAVITY * DT;
      rocket.y += rocket.v * DT;
      rocket.age += DT;
    }
    while (rockets[0]?.age >= FIREWORKS.rocketLife) spawn(FIREWORKS.burst, rockets.shift().y, -1, FIREWORKS);
    update(1);
  };
}

/** The rows of `count` particles, from a function of the particle and the column. */
export function rowsOf(count, value) {
  const rows = new Float32Array(count * WIDTH);
  for (let at = 0; at < rows.length; at++) rows[at] = value(Math.floor(at / WIDTH), at % WIDTH);
  return rows;
}
