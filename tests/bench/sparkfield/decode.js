// Turns batches into rows as the vertex shader does: each attribute times its curve at the phase of life.
import { WIDTH } from '../verify.js';

function sample(curve, channels, channel, phase) {
  const last = curve.length / channels - 1;
  const place = Math.min(phase, 1) * last;
  const below = Math.min(Math.floor(place), last - 1);
  const from = curve[below * channels + channel];
  return from + (curve[(below + 1) * channels + channel] - from) * (place - below);
}

/** @param {import('sparkfield').Batch[]} batches @returns {Float32Array} */
export function decode(batches) {
  const rows = new Float32Array(WIDTH * batches.reduce((sum, batch) => sum + batch.count, 0));
  let at = 0;
  for (const { count, attributes, curves } of batches) {
    const { position, size, color } = attributes;
    for (let i = 0; i < count; i++) {
      const phase = position.data[4 * i + 3];
      if (phase < 0) continue; // Not yet born at the interpolated time.
      for (let axis = 0; axis < 3; axis++) rows[at + axis] = position.data[4 * i + axis];
      rows[at + 3] = (size?.data[i] ?? 1) * sample(curves.size, 1, 0, phase);
      for (let c = 0; c < 4; c++)
        rows[at + 4 + c] = ((color?.data[4 * i + c] ?? 255) / 255) * sample(curves.color, 4, c, phase);
      at += WIDTH;
    }
  }
  return rows.subarray(0, at);
}
