// Sums up how an effect behaves, in figures that do not depend on one random stream.
import { readdirSync, readFileSync } from 'node:fs';
import { createWorld, parseEffect } from 'sparkfield';

const folder = 'tests/web/frozen/v1';
export const names = readdirSync(folder).flatMap((file) => /^([\w-]+)\.json$/.exec(file)?.[1] ?? []);
export const readEffect = (name) => readFileSync(`${folder}/${name}.json`);
export const parseFrozen = (name) =>
  parseEffect(readEffect(name), name === 'library' ? { library: { bubble: parseFrozen('bubble') } } : {});
export const expectedFile = (name) => `${folder}/${name}.expected.txt`;

/** The test averages this many seeds. */
export const testSeeds = 6;

const moments = [0.5, 1.5, 2.5];
const stepsASecond = 60;
const capacity = 20_000;
const channels = { position: 'xyz', velocity: 'xyz', color: 'rgba', size: ' ', age: ' ' };
const arrays = Object.fromEntries(
  Object.entries(channels).map(([name, { length }]) => [name, new Float32Array(capacity * length)]),
);

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
export function deviation(values) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

function describe(world, particle, note) {
  const count = world.read(arrays, particle);
  for (const [name, letters] of Object.entries(channels)) {
    [...letters].forEach((letter, i) => {
      const values = Array.from({ length: count }, (_, n) => arrays[name][n * letters.length + i]);
      note(`${name} ${letter}`.trim(), mean(values));
      note(`${name} ${letter}`.trim() + ' spread', deviation(values));
    });
  }
}

/** With those that it includes, by the names that a world gives them. */
export const typesOf = ({ particles, includes = {} }) => [
  ...Object.entries(particles),
  ...Object.entries(includes).flatMap(([name, { effect }]) =>
    typesOf(effect).map(([inner, type]) => [inner === effect.start ? name : `${name}.${inner}`, type]),
  ),
];

/** Each figure's value for each seed, by names such as `1.5s star: position y spread`. */
export async function measure(effect, firstSeed, seeds) {
  const figures = {};
  for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
    const world = await createWorld({ seed, capacity });
    // What v1/components.json names. The system shows their values as a velocity.
    world.defineComponent('lift');
    world.defineComponent('drift', 3);
    world.defineTag('launched');
    world.addSystem({
      phase: 'birth',
      with: ['lift', 'drift', 'launched', 'velocity'],
      run(run) {
        run.vectors('velocity').forEach((axis, i) => axis.set(run.vectors('drift')[i]));
        run.numbers('lift').forEach((lift, n) => (run.vectors('velocity')[1][n] += lift));
      },
    });

    // A moving play tells local particles from those that it leaves behind.
    const play = world.play(effect);
    for (let step = 1; step <= moments.at(-1) * stepsASecond; step++) {
      play.moveTo([step / stepsASecond, 0, 0]);
      world.step(1 / stepsASecond);
      if (!moments.includes(step / stepsASecond)) continue;
      const counts = world.counts();
      for (const [particle, { look }] of typesOf(effect)) {
        if (!look) continue;
        const note = (name, value) =>
          (figures[`${step / stepsASecond}s ${particle}: ${name}`] ??= []).push(value);
        note('count', counts[particle] ?? 0);
        if (counts[particle]) describe(world, particle, note);
      }
    }
    world.dispose();
  }
  return figures;
}

/** The recorded figures that an effect misses. A line of the record reads `1.5s star: count 600 ±12, ...`. */
export async function misses(name, effect, firstSeed = 1) {
  const figures = await measure(effect, firstSeed, testSeeds);
  const lines = readFileSync(expectedFile(name), 'utf8').trim().split('\n');
  return lines.flatMap((line) => {
    const [group, list] = line.split(': ');
    return list.split(', ').flatMap((entry) => {
      const [, figure, wanted, tolerance] = /^(.+) (\S+) ±(\S+)$/.exec(entry);
      const got = mean(figures[`${group}: ${figure}`] ?? [NaN]);
      return Math.abs(got - wanted) <= tolerance ? [] : `${group}: ${entry}, got ${got}`;
    });
  });
}
