// What a steady stream of particles looks like, from the equations of motion alone.
import { FIREWORKS, FOUNTAIN, GRAVITY, LIVE, STOPS } from './workloads.js';

/**
 * @typedef {object} Expected Means over the live particles.
 * @property {number} count
 * @property {number} y
 * @property {number} spread The squared distance from the y axis.
 * @property {number} size
 * @property {number[]} rgba
 * @property {boolean} shrinks Whether size is 1 minus the phase of life.
 */

/** The mean of f(age) over the live particles, whose lives were drawn evenly from a range. */
export function overAges([shortest, longest], f) {
  let sum = 0;
  let weight = 0;
  for (let age = 0.0005; age < longest; age += 0.001) {
    const alive = Math.min(1, (longest - age) / (longest - shortest));
    sum += alive * f(age);
    weight += alive;
  }
  return sum / weight;
}

/** How far a unit of launch speed carries a particle in t seconds. */
const reach = (drag, t) => (drag ? (1 - Math.exp(-drag * t)) / drag : t);
/** How far gravity moves it. */
const fall = (gravity, drag, t) => gravity * (drag ? (t - reach(drag, t)) / drag : (t * t) / 2);
const middle = ([a, b]) => (a + b) / 2;
const meanSquare = ([a, b]) => (a * a + a * b + b * b) / 3;
const meanColor = STOPS[0].rgba.map((first, c) => (first + 2 * STOPS[1].rgba[c] + STOPS[2].rgba[c]) / 4);

/** Where a cone's particles are at one age. The cosines of their directions are even over a range. */
export function flight({ speed, halfAngle, drag, gravity = GRAVITY }, t) {
  const cosine = [Math.cos(halfAngle), 1];
  return {
    y: middle(speed) * middle(cosine) * reach(drag, t) + fall(gravity, drag, t),
    spread: meanSquare(speed) * (1 - meanSquare(cosine)) * reach(drag, t) ** 2,
  };
}

/** @returns {Expected} */
export function fountain(count = LIVE, changes = {}) {
  const stream = { ...FOUNTAIN, ...changes };
  const mean = (key) => overAges(stream.life, (t) => flight(stream, t)[key]);
  return { count, y: mean('y'), spread: mean('spread'), size: 0.5, rgba: meanColor, shrinks: true };
}

/** @returns {Expected} */
export function fireworks(count = LIVE) {
  const { life, speed, rocketSpeed, rocketLife } = FIREWORKS;
  const sparks = fountain(count, { life, speed, halfAngle: Math.PI, drag: 0 });
  const height = rocketSpeed * rocketLife + fall(GRAVITY, 0, rocketLife);
  return { ...sparks, y: sparks.y + height, size: 1, shrinks: false };
}
