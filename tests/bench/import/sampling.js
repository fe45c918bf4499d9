// How an effect is watched, in its own engine and in ours. It runs in Node and in a page.
// A particle is a row of numbers in pixels, with y up, from the emitter or from the middle of the canvas.

/** A page gives the engines a clock of its own, after this. */
const clock = performance.now.bind(performance);

export const DT = 1 / 60;
export const CANVAS = [1280, 720];

/** The frames at which particles are counted and measured. */
export const FRAMES = { game: [10, 20, 33, 55, 93, 153, 243], page: [10, 33, 93, 125, 153, 190, 243] };

/** On a page, the pointer comes to this pixel of the canvas, and later clicks there. */
export const POINTER = { at: [400, 300], comes: 100, clicks: 140 };
export const pointerPlace = [POINTER.at[0] - CANVAS[0] / 2, CANVAS[1] / 2 - POINTER.at[1]];

export const QUANTITIES = [
  'x',
  'y',
  'z',
  'size',
  'red',
  'green',
  'blue',
  'alpha',
  'cos',
  'sin',
  'speed',
  'nearness',
];

/** `rotation` is in radians. Nearness to the pointer shows what the modes do, and speed what even spreading hides. */
export function rowOf({ x, y, z = 0, size, color, rotation, speed = 0 }) {
  const nearness = Math.max(0, 1 - Math.hypot(x - pointerPlace[0], y - pointerPlace[1]) / 200);
  return [x, y, z, size, ...color, Math.cos(rotation), Math.sin(rotation), speed, nearness];
}

export const isOnCanvas = ([x, y]) => Math.abs(x) <= CANVAS[0] / 2 && Math.abs(y) <= CANVAS[1] / 2;

/** How an effect in 3D is seen: a little from above and from the side, with its view about 400 pixels wide. */
export function sceneOf({ center, size }) {
  const extent = Math.max(...size);
  const camera = { target: center, distance: 2 * extent, yaw: 30, pitch: 25, fov: 40 };
  return { size: [480, 480], camera, pixelsPerUnit: 400 / extent };
}

/** Sums over runs, for one frame. */
export const emptyTally = () => ({
  counts: [],
  lights: [],
  /** The means of each run that had particles. */
  runs: [],
  /** For each quantity, the sums of its first four powers. */
  powers: QUANTITIES.map(() => [0, 0, 0, 0]),
});

export function addRun(tally, rows) {
  tally.counts.push(rows.length);
  if (rows.length)
    tally.runs.push(QUANTITIES.map((_, i) => rows.reduce((sum, row) => sum + row[i], 0) / rows.length));
  for (const row of rows) {
    row.forEach((value, i) => {
      for (let k = 0; k < 4; k++) tally.powers[i][k] += value ** (k + 1);
    });
  }
}

/** Fewer runs would not tell how much they differ by chance. */
const fewestRuns = 4;

/**
 * Runs an engine again and again, until there are enough particles for chance to matter little.
 * `start(run)` gives `{ step(frame, isSeen), rows(), draw?(), stop?() }`, and `lightOf` measures what `draw` gives.
 */
export async function watch(frames, start, { runs, enough, seconds = Infinity }, lightOf) {
  const end = clock() + 1000 * seconds;
  const tallies = frames.map(emptyTally);
  const seen = () => Math.max(...tallies.map(({ counts }) => counts.reduce((a, b) => a + b, 0)));
  for (let run = 0; run < runs && (run < fewestRuns || (seen() < enough && clock() < end)); run++) {
    const engine = await start(run);
    for (let frame = 1; frame <= frames.at(-1); frame++) {
      const moment = frames.indexOf(frame);
      const isSeen = !!lightOf && moment > 0 && moment % 2 === 0;
      await engine.step(frame, isSeen);
      if (moment >= 0) addRun(tallies[moment], engine.rows());
      if (isSeen) tallies[moment].lights.push(lightOf(engine.draw()));
    }
    engine.stop?.();
  }
  return tallies;
}
