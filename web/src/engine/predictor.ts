// Predicts a wasm module bit by bit, by context mixing: each context remembers what followed it before,
// and weights that learn as they go blend those memories into one probability.
// The packer and the unpacker must agree exactly, so there is no Math.exp or Math.log, which vary by engine.
import { contextCount, followInstructions, hash, placeCount } from './instructions.js';

/** Probabilities are whole numbers, strictly between 0 and this. */
export const certainty = 4096;

const tableBits = 23;
const learningRate = 0.003 / certainty;
const maxSeen = 6; // Past this many sightings, a memory adapts at a fixed rate.
const weightsPerPlace = contextCount * 16;

/** `squash` is the logistic function of (i - 2048) / 200, and `stretch` its inverse. */
function logisticTables(): [squash: Int16Array, stretch: Float32Array] {
  const squash = new Int16Array(4096);
  const stretch = new Float32Array(certainty);
  for (let i = 0, p = 0, odds = 3.571e-5; i < 4096; i++, odds *= 1.00501252) {
    const exact = (certainty * odds) / (1 + odds);
    squash[i] = Math.max(1, exact);
    while (p + 0.5 < exact) stretch[p++] = (i - 2048) / 200;
  }
  return [squash, stretch];
}

/** Gives a function that settles the next byte, by asking `code` for each bit with the chance that it is 1. */
export function createPredictor(code: (chance: number) => number): () => number {
  const [squash, stretch] = logisticTables();
  // A slot of 16 serves one context for half a byte: a check, then a memory for each way the bits can
  // begin. A memory is 12 bits of probability and 4 that count sightings.
  const memories = new Uint16Array(1 << tableBits);
  // A memory's weight depends on its sightings. It is the sum of a common part and one for the place.
  const weights = new Float32Array(weightsPerPlace * (placeCount + 1)).fill(0.14);
  const contexts = new Int32Array(contextCount);
  const slots = new Int32Array(contextCount);
  const follow = followInstructions(contexts);
  let place = 0;

  /** Gives 16 + the next four bits. `before` is that for the byte's first half, or 0. */
  function nibble(before: number): number {
    for (let i = 0; i < contextCount; i++) {
      const key = Math.imul(hash(contexts[i]!, i * 32 + before), 0x9e3779b1);
      const slot = (slots[i] = (key >>> (36 - tableBits)) << 4);
      if (memories[slot] === (key & 0xffff)) continue;
      memories[slot] = key;
      for (let j = 1; j < 16; j++) memories[slot + j] = 0x8000;
    }
    const own = (place + 1) * weightsPerPlace;
    let bits = 1;
    while (bits < 16) {
      let sum = 0;
      for (let i = 0; i < contextCount; i++) {
        const memory = memories[slots[i]! + bits]!;
        const weight = i * 16 + (memory & 15);
        sum += stretch[memory >> 4]! * (weights[weight]! + weights[own + weight]!);
      }
      const chance = squash[Math.max(0, Math.min(4095, (sum * 200 + 2048) | 0))]!;
      const bit = code(chance);
      const error = (bit * certainty - chance) * learningRate;
      for (let i = 0; i < contextCount; i++) {
        const at = slots[i]! + bits;
        const probability = memories[at]! >> 4;
        const seen = memories[at]! & 15;
        const change = error * stretch[probability]!;
        weights[i * 16 + seen]! += change;
        weights[own + i * 16 + seen]! += change;
        memories[at]! += (((bit * (certainty - 1) - probability) / (seen + 1.15)) << 4) + +(seen < maxSeen);
      }
      bits += bits + bit;
    }
    return bits;
  }

  return () => {
    const high = nibble(0);
    const byte = ((high & 15) << 4) | (nibble(high) & 15);
    place = follow(byte);
    return byte;
  };
}
