// Tuned plain JavaScript: Float32Array columns, one fused pass, gradient LUTs, swap-remove, no
// allocation. Packs 20 bytes a particle: x, y, z, size as f32 and the colour as RGBA8.
// Positions live only in that instance buffer, which measured 30% faster than separate columns.
import { CAPACITY, colorAt, DT, GRAVITY } from '../workloads.js';
import { fireworksFrame, fountainFrame, random, rowsOf } from './common.js';

// Module-level constants let V8 embed the arrays' addresses and lengths in optimised code.
const column = () => new Float32Array(CAPACITY);
const vx = column(),
  vy = column(),
  vz = column();
const phase = column(),
  phaseStep = column(); // Age, in LUT entries.
const outF32 = new Float32Array(CAPACITY * 5),
  outU32 = new Int32Array(outF32.buffer);
const LUT = 256,
  sizeLut = new Float32Array(LUT),
  colorLut = new Int32Array(LUT);
let count = 0;

/** @param {(t: number) => number} size */
function bake(size) {
  const bytes = new Uint8ClampedArray(colorLut.buffer);
  for (let i = 0; i < LUT; i++) {
    const t = i / (LUT - 1);
    for (let c = 0; c < 4; c++) bytes[4 * i + c] = 255 * colorAt(t, c);
    sizeLut[i] = size(t);
  }
}

function spawn(n, y, minCos, { life: [life0, life1], speed: [speed0, speed1] }) {
  const end = Math.min(count + n, CAPACITY);
  for (let i = count; i < end; i++) {
    const speed = speed0 + (speed1 - speed0) * random(),
      cos = 1 - (1 - minCos) * random();
    const radial = speed * Math.sqrt(1 - cos * cos),
      angle = 2 * Math.PI * random();
    outF32[i * 5] = 0;
    outF32[i * 5 + 1] = y;
    outF32[i * 5 + 2] = 0;
    vx[i] = radial * Math.cos(angle);
    vy[i] = speed * cos;
    vz[i] = radial * Math.sin(angle);
    phase[i] = 0;
    phaseStep[i] = (LUT * DT) / (life0 + (life1 - life0) * random());
  }
  count = end;
}

function update(damp) {
  const dt = +DT,
    fall = GRAVITY * DT;
  damp = +damp; // Unbox once, outside the loop.
  let n = count | 0;
  for (let i = 0; i < n;) {
    const t = phase[i] + phaseStep[i],
      o = (i * 5) | 0;
    if (t >= LUT) {
      n--;
      outF32[o] = outF32[n * 5];
      outF32[o + 1] = outF32[n * 5 + 1];
      outF32[o + 2] = outF32[n * 5 + 2];
      vx[i] = vx[n];
      vy[i] = vy[n];
      vz[i] = vz[n];
      phase[i] = phase[n];
      phaseStep[i] = phaseStep[n];
      continue;
    }
    const u = vx[i] * damp,
      v = (vy[i] + fall) * damp,
      w = vz[i] * damp,
      k = t & (LUT - 1);
    const x = outF32[o] + u * dt,
      y = outF32[o + 1] + v * dt,
      z = outF32[o + 2] + w * dt;
    phase[i] = t;
    vx[i] = u;
    vy[i] = v;
    vz[i] = w;
    outF32[o] = x;
    outF32[o + 1] = y;
    outF32[o + 2] = z;
    outF32[o + 3] = sizeLut[k];
    outU32[o + 4] = colorLut[k];
    i++;
  }
  count = n;
}

/** @param {() => void} frame @returns {import('../workloads.js').Sim} */
const sim = (frame) => ({
  frame,
  live: () => count,
  read: () =>
    rowsOf(count, (i, c) =>
      c < 4 ? outF32[i * 5 + c] : ((outU32[i * 5 + 4] >>> (8 * (c - 4))) & 255) / 255,
    ),
});

export function fountain() {
  bake((t) => 1 - t);
  return sim(fountainFrame(spawn, update));
}

export function fireworks() {
  bake(() => 1);
  return sim(fireworksFrame(spawn, update));
}
