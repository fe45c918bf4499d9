// The tuned loop given Sparkfield's advantage: it leaves size and colour to a shader, and so packs
// the same 16 bytes a particle: x, y, z and the phase of life.
import { CAPACITY, colorAt, DT, GRAVITY } from '../workloads.js';
import { fireworksFrame, fountainFrame, random, rowsOf } from './common.js';

const out = new Float32Array(CAPACITY * 4);
const rates = new Float32Array(CAPACITY * 4); // The velocity, and the phase that a frame adds.
let count = 0;

function spawn(n, y, minCos, { life: [life0, life1], speed: [speed0, speed1] }) {
  const end = Math.min(count + n, CAPACITY);
  for (let o = count * 4; o < end * 4; o += 4) {
    const speed = speed0 + (speed1 - speed0) * random();
    const cos = 1 - (1 - minCos) * random();
    const radial = speed * Math.sqrt(1 - cos * cos);
    const angle = 2 * Math.PI * random();
    out[o] = out[o + 2] = out[o + 3] = 0;
    out[o + 1] = y;
    rates[o] = radial * Math.cos(angle);
    rates[o + 1] = speed * cos;
    rates[o + 2] = radial * Math.sin(angle);
    rates[o + 3] = DT / (life0 + (life1 - life0) * random());
  }
  count = end;
}

function update(damp) {
  const dt = +DT;
  const fall = GRAVITY * DT;
  damp = +damp; // Unboxed once, outside the loop.
  let end = (count * 4) | 0;
  for (let o = 0; o < end;) {
    const phase = out[o + 3] + rates[o + 3];
    if (phase >= 1) {
      end -= 4;
      for (let k = 0; k < 4; k++) {
        out[o + k] = out[end + k];
        rates[o + k] = rates[end + k];
      }
      continue;
    }
    const u = rates[o] * damp;
    const v = (rates[o + 1] + fall) * damp;
    const w = rates[o + 2] * damp;
    const x = out[o] + u * dt;
    const y = out[o + 1] + v * dt;
    const z = out[o + 2] + w * dt;
    rates[o] = u;
    rates[o + 1] = v;
    rates[o + 2] = w;
    out[o] = x;
    out[o + 1] = y;
    out[o + 2] = z;
    out[o + 3] = phase;
    o += 4;
  }
  count = end >> 2;
}

/** @returns {import('../workloads.js').Sim} */
const sim = (frame, sizeAt) => ({
  frame,
  live: () => count,
  read: () =>
    rowsOf(count, (i, c) => {
      const phase = out[4 * i + 3];
      return c < 3 ? out[4 * i + c] : c === 3 ? sizeAt(phase) : colorAt(phase, c - 4);
    }),
});

export const fountain = () => sim(fountainFrame(spawn, update), (phase) => 1 - phase);
export const fireworks = () => sim(fireworksFrame(spawn, update), () => 1);
