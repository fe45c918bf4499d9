// Sparkfield's scenes, through the public API alone. Each is a Sim (workloads.js) with its own `check`.
import * as closedForm from '../closed-form.js';
import * as cloud from '../cloud.js';
import * as fieldLoop from '../loops/field.js';
import { average, checkRows, expectNear, nextRows, SLACK, WIDTH } from '../verify.js';
import { CLOUD, colorAt, DT, LIVE, SETTLE } from '../workloads.js';
import { decode } from './decode.js';
import * as effects from './effects.js';
import { checkLevel, playInLevel } from './level.js';

/** `settle` is the frames to the steady state, and `tick` what a frame does before it packs. */
async function scene({ createWorld }, live, settle, tick = (world) => world.step(DT)) {
  const world = await createWorld({ capacity: Math.ceil(live * 1.09) + 2000, seed: 1 });
  const sim = {
    world,
    settle,
    batches: [],
    frame() {
      tick(world);
      sim.batches = world.batches();
    },
    live: () => sim.batches.reduce((sum, batch) => sum + batch.count, 0),
    read: () => decode(sim.batches),
  };
  return sim;
}

const withCheck = (sim, check) =>
  Object.assign(sim, {
    check() {
      check(nextRows(sim));
      expectNear('the births dropped', sim.world.stats.dropped, 0, 0);
    },
  });

export async function fountain(api, live = LIVE, { look, tick } = {}) {
  const sim = await scene(api, live, SETTLE.fountain, tick);
  sim.world.play(effects.fountain(live, look));
  return withCheck(sim, (rows) => checkRows(rows, closedForm.fountain(live)));
}

export const million = (api, live = 1_000_000) => fountain(api, live);

export async function whirl(api, live) {
  const sim = await scene(api, live, SETTLE.fountain);
  sim.world.play(effects.whirl(live));
  // These forces push once a step, which puts y out by 1.7 times the step: parts/gpu.js settles in steps of 1/20 s.
  const slack = { ...SLACK.exact, y: 0.1, spread: 0.02 };
  return withCheck(sim, (rows) => checkRows(rows, cloud.whirl(live), slack));
}

export const alpha = (api, live) => fountain(api, live, { look: { blend: 'alpha' } });

export async function advance(api, live) {
  const sim = await fountain(api, live, { tick: (world) => world.advance(DT) });
  sim.world.advance(DT / 2); // Every frame then takes one step, and falls halfway between two.
  return sim;
}

export async function fireworks(api, live = LIVE) {
  const sim = await scene(api, live, SETTLE.fireworks);
  sim.world.play(effects.fireworks(live));
  // Bursts are 0.05 s apart, so the means swing about those of an even stream.
  const slack = { y: 0.35, spread: 0.04, look: 0.012 };
  return withCheck(sim, (rows) => checkRows(rows, closedForm.fireworks(live), slack));
}

export async function kinds(api, live = LIVE) {
  const { STREAMS } = effects;
  const sim = await scene(api, live, 210);
  sim.world.play(effects.kinds(live));
  return withCheck(sim, () => {
    for (const stream of STREAMS) {
      const rows = decode(sim.batches.filter((batch) => batch.particle === stream.name));
      checkRows(rows, closedForm.fountain(live / STREAMS.length, stream));
    }
  });
}

export async function aged(api, live) {
  const sim = await kinds(api, live);
  for (let i = 0; i < 600 / DT; i++) sim.world.step(DT);
  return sim;
}

// Plays stand on a grid, too far apart to mingle, so a particle's place tells whose it is.
const [EACH_PLAY, COLUMNS, SPACING] = [60, 32, 20];
const tintOf = (play) => [1, 10, 100].map((digit) => (255 - 20 * (Math.floor(play / digit) % 10)) / 255);

export async function plays(api, live = LIVE) {
  const sim = await scene(api, live, SETTLE.fountain);
  const effect = effects.tintedFountain(EACH_PLAY);
  const counts = Array.from({ length: live / EACH_PLAY }, (_, play) => {
    const position = [SPACING * (play % COLUMNS), 0, SPACING * Math.floor(play / COLUMNS)];
    sim.world.play(effect, { position, params: { tint: effects.cssColor(tintOf(play)) } });
    return 0;
  });
  return withCheck(sim, (rows) => {
    counts.fill(0);
    // Without its play's place and tint, each particle must be the plain fountain's.
    for (let at = 0; at < rows.length; at += WIDTH) {
      const [column, line] = [rows[at], rows[at + 2]].map((length) => Math.round(length / SPACING));
      const play = column + COLUMNS * line;
      counts[play]++;
      rows[at] -= SPACING * column;
      rows[at + 2] -= SPACING * line;
      tintOf(play).forEach((share, c) => (rows[at + 4 + c] /= share));
    }
    for (const count of counts) expectNear("a play's count", count, EACH_PLAY, 20);
    // The plays give birth in step, 1/30 s apart.
    checkRows(rows, closedForm.fountain(live), { y: 0.1, spread: 0.03, look: 0.012, eachColor: 0.02 });
  });
}

export async function level(api, live = LIVE, boxes) {
  const sim = await scene(api, live, SETTLE.fountain);
  playInLevel(sim.world, live, boxes);
  return Object.assign(sim, { check: () => checkLevel(sim.read(), live) });
}

export async function spikes(api, live = LIVE) {
  const { PULSE } = effects;
  const sim = await scene(api, live, 0);
  sim.world.play(effects.pulses(live));
  const age = () => (sim.world.time - PULSE.delay) % PULSE.every;
  const runTo = (target) => {
    do sim.frame();
    while (Math.abs(age() - target) > DT);
  };
  sim.check = () => {
    runTo(PULSE.life + 3 * DT);
    expectNear('the count between pulses', sim.live(), 0, 0);
    runTo(0.8 * PULSE.life);
    const rows = nextRows(sim);
    const phase = age() / PULSE.life;
    const rgba = [0, 1, 2, 3].map((c) => colorAt(phase, c));
    expectNear('the count in a pulse', sim.live(), live, 0);
    checkRows(rows, {
      ...closedForm.flight(PULSE, age()),
      count: live,
      size: 1 - phase,
      rgba,
      shrinks: true,
    });
  };
  return sim;
}

/** A frame of these is the step alone. */
async function stepsOf({ createWorld }, effect) {
  const world = await createWorld({ seed: 1 });
  world.play(effect);
  return {
    world,
    settle: 1,
    batches: [],
    frame: () => world.step(DT),
    live: () => CLOUD.count,
    state() {
      const [position, velocity] = [0, 1].map(() => new Float32Array(3 * CLOUD.count));
      expectNear('the count', world.read({ position, velocity }), CLOUD.count, 0);
      return { position, velocity };
    },
  };
}

export async function forces(api) {
  const sim = await stepsOf(api, effects.forces);
  return Object.assign(sim, { check: () => cloud.checkStep(sim, cloud.vortexAndAttractor) });
}

export async function field(api) {
  const sim = await stepsOf(api, effects.field);
  sim.check = () => {
    cloud.checkStep(sim, cloud.field);
    fieldLoop.setState(sim.state());
    for (let i = 0; i < 30; i++) {
      sim.frame();
      fieldLoop.step();
    }
    const { position } = fieldLoop.state();
    sim
      .state()
      .position.forEach((at, i) => expectNear("a position, beside the loop's", at, position[i], 0.02));
  };
  return sim;
}

/** A preset has no closed form, so its batches are held against `world.read`, which packs separately. */
const preset = (name) => async (api) => {
  const sim = await scene(api, LIVE, 480);
  sim.world.play(api.presets[name]);
  sim.check = () => {
    sim.frame();
    const rows = sim.read();
    const particles = sim.world.read();
    if (particles.length < 1000) throw new Error(`Wrong output: only ${particles.length} particles.`);
    expectNear('the count', rows.length / WIDTH, particles.length, 0);
    const plain = Float32Array.from(
      particles.flatMap(({ position, size }) => [...position, size, 0, 0, 0, 0]),
    );
    ['x', 'y', 'z', 'size'].forEach((name, c) => {
      const mean = (table) => average(table, (at) => table[at + c]).mean;
      expectNear(`the mean ${name}`, mean(rows), mean(plain), 0.005);
    });
  };
  return sim;
};
export const vortexPreset = preset('vortex');
export const fireworksPreset = preset('fireworks');
