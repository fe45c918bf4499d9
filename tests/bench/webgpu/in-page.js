// What parts/webgpu.js runs in the page. The subjects of a scene take turns, and each has a device of its own.
import { sky } from '../../../demos/sky/effect.js';
import { createStage } from '../../../dist/index.js';
import { smallCanvas } from '../in-browser.js';
import { DAM, damEffect, flockEffect } from '../neighbors/scenes.js';
import { median } from '../statistics.js';
import { DT } from '../workloads.js';
import { allPairs } from './all-pairs.js';

let lastDevice;
const { requestDevice } = GPUAdapter.prototype;
GPUAdapter.prototype.requestDevice = async function (options) {
  return (lastDevice = await requestDevice.call(this, options));
};

async function play(canvas, effect, capacity, { view, params } = {}) {
  const stage = await createStage(canvas, {
    backend: 'webgpu',
    simulate: 'gpu',
    clock: 'manual',
    seed: 1,
    capacity,
  });
  await stage.world.load(effect);
  if (view) stage.world.view = view;
  stage.play(effect, { params });
  return {
    stage,
    step: (seconds = DT) => stage.world.step(seconds),
    frame: () => stage.advance(DT),
    places: async () => (await stage.world.readAsync()).map(({ position }) => position),
    dispose() {
      const reason = stage.stats.kinds.find(({ reason }) => reason)?.reason;
      stage.dispose();
      if (reason) throw new Error(`On the CPU: ${reason}.`);
    },
  };
}

const playScene = (canvas, { effect, view, count }) => play(canvas, effect, count + 1, { view });

/** The dam, in the same proportions. */
const damOf = (count) => {
  const more = Math.sqrt(count / DAM.count);
  return {
    ...DAM,
    count,
    columns: Math.round(DAM.columns * more),
    width: DAM.width * more,
    height: DAM.height * more,
  };
};

const subjects = {
  async sky(canvas, count) {
    const subject = await play(canvas, sky, 1.2 * count, { params: { count } });
    const check = () => {
      const { count: live } = subject.stage.world;
      if (Math.abs(live / count - 1) > 0.15) throw new Error(`Wrong output: ${live} of ${count}.`);
    };
    return { ...subject, check };
  },
  babylon: async (canvas, count) => (await import('/babylon-gpu.js')).fountainOnWebGpu(canvas, count),
  flock: (canvas, count) => playScene(canvas, flockEffect(count)),
  allPairs: (_, count) => allPairs(count),
  liquid: (canvas, count) => playScene(canvas, damEffect(damOf(count))),
  liquidOnce: (canvas, count) => playScene(canvas, damEffect(damOf(count), 1)),
  party: async (canvas, count) => (await import('/party.js')).dam(canvas, damOf(count)),
};

async function open(name, count) {
  const canvas = smallCanvas();
  const subject = await subjects[name](canvas, count);
  const { queue } = lastDevice;
  /** Milliseconds: of the call, and until the device has done all that it asked for. */
  async function time(call, times = 1) {
    const start = performance.now();
    for (let k = 0; k < times; k++) call();
    const called = performance.now();
    await queue.onSubmittedWorkDone();
    return { call: (called - start) / times, whole: (performance.now() - start) / times };
  }
  return { name, count, canvas, subject, time, samples: [] };
}

/** A software adapter takes seconds over a million sprites, and the main thread pays the same for one. Gives the undoing. */
function spareSprites() {
  const pass = GPURenderPassEncoder.prototype;
  const { draw, drawIndirect, drawIndexed } = pass;
  pass.draw = pass.drawIndirect = function () {
    draw.call(this, 3, 1);
  };
  pass.drawIndexed = function () {
    drawIndexed.call(this, 3, 1);
  };
  return () => Object.assign(pass, { draw, drawIndirect, drawIndexed });
}

function checkPicture(canvas) {
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  pen.drawImage(canvas, 0, 0);
  const lit = pen
    .getImageData(0, 0, canvas.width, canvas.height)
    .data.filter((value, i) => i % 4 === 0 && value > 20).length;
  if (lit < 50) throw new Error(`Wrong output: only ${lit} pixels are lit.`);
}

/** How many others lie within `radius` of one, in the mean. It also checks that all are finite. */
function crowdOf(places, count, radius) {
  if (places.length !== count || !places.every(([x, y]) => isFinite(x + y)))
    throw new Error('Wrong output: places are missing.');
  const sample = places.filter((_, i) => i % Math.ceil(count / 300) === 0);
  const near = ([x, y]) =>
    places.reduce((sum, [u, v]) => sum + Number((x - u) ** 2 + (y - v) ** 2 < radius ** 2), -1);
  return sample.reduce((sum, place) => sum + near(place), 0) / sample.length;
}

async function takeTurns(runners, rounds, sample) {
  // The first third warms the code up.
  for (let round = -rounds / 2; round < rounds; round++) {
    for (const runner of runners) {
      await new Promise((resolve) => setTimeout(resolve));
      const times = await sample(runner);
      if (round >= 0) runner.samples.push(times);
    }
  }
}

/** @param {{ subjects: [name: keyof typeof subjects, count: number][], radius?: number }} scene With a radius, only steps are timed. */
export async function measure({ subjects: names, radius }) {
  const { info } = await navigator.gpu.requestAdapter();
  const isSoftware = info.isFallbackAdapter || info.architecture === 'swiftshader';
  const runners = [];
  for (const [name, count] of names) runners.push(await open(name, count));

  if (radius) {
    // On a GPU, one step is far shorter than the wait for its answer.
    await takeTurns(runners, 10, ({ subject, time }) => time(subject.step, isSoftware ? 1 : 8));
  } else {
    const drawAll = isSoftware ? spareSprites() : undefined;
    for (const { subject, time } of runners)
      for (let step = 0; step < 55; step++) await time(() => subject.step(0.1));
    await takeTurns(runners, isSoftware ? 40 : 200, ({ subject, time }) => time(subject.frame));
    drawAll?.();
  }

  const results = [];
  for (const { name, count, canvas, subject, samples } of runners) {
    const crowd = radius && crowdOf(await subject.places(), count, radius);
    if (!radius) {
      subject.frame();
      checkPicture(canvas);
      subject.check();
    }
    const [call, whole] = ['call', 'whole'].map((key) => median(samples.map((sample) => sample[key])));
    results.push({ name, count, call, whole, crowd, adapter: `${info.vendor} ${info.architecture}` });
    await subject.dispose();
    canvas.remove();
  }
  return results;
}
