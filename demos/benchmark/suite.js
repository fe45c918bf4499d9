// A fixed set of scenes on each back end that the device has, as a table to copy.
import { createStage } from 'sparkfield';
import { fireworks, flock } from 'sparkfield/presets';
import { fountain } from './fountain.js';

/** @type {[name: string, options: import('sparkfield').StageOptions][]} */
const backEnds = [
  ['WebGL2, CPU', {}],
  ['WebGL2, GPU', { simulate: 'gpu' }],
  ['WebGPU, CPU', { backend: 'webgpu' }],
  ['WebGPU, GPU', { backend: 'webgpu', simulate: 'gpu' }],
];

/** A scene that is `heavier` than the one before is left out once that one crawls. */
const scenes = [
  { name: 'Fountain of 10,000', effect: fountain(10_000) },
  { name: 'Fountain of 100,000', effect: fountain(100_000), heavier: true },
  { name: 'Fountain of 1,000,000', effect: fountain(1_000_000), heavier: true },
  { name: 'Fireworks, with bloom', effect: fireworks, bloom: true },
  { name: 'Flock', effect: flock },
];

/** The same on each device, so that tables can be compared. */
const [width, height] = [1280, 720];
/** In milliseconds. */
const [warmUp, measured, crawl] = [300, 1500, 100];
const leastFrames = 3;

const median = (/** @type {number[]} */ numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Steps once in each frame. @param {import('sparkfield').Stage} stage @param {number} time @param {AbortSignal} signal */
async function frames(stage, time, signal) {
  const [work, frame] = [[], []];
  for (
    let last = await new Promise(requestAnimationFrame), end = last + time;
    last < end || work.length < leastFrames;
  ) {
    signal.throwIfAborted();
    stage.advance(1 / 60);
    work.push(stage.stats.stepTime + stage.stats.drawTime);
    const now = await new Promise(requestAnimationFrame);
    frame.push(now - last);
    last = now;
  }
  // Browsers round their clocks, so only a mean tells a short time.
  return { work: work.reduce((sum, ms) => sum + ms) / work.length, frame: median(frame) };
}

/** @param {import('sparkfield').Stage} stage @param {(typeof scenes)[number]} scene @param {AbortSignal} signal */
async function measure(stage, { effect, bloom = false }, signal) {
  stage.world.clear();
  stage.bloom = bloom;
  await stage.world.load(effect);
  stage.play(effect);
  for (let step = 0; step < 16; step++) stage.world.step(0.25);
  await frames(stage, warmUp, signal);
  return frames(stage, measured, signal);
}

function deviceName() {
  const gl = document.createElement('canvas').getContext('webgl2');
  const name = gl?.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return name ?? 'An unknown GPU';
}

/** @param {string[][]} rows */
function asText(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (/** @type {string[]} */ row) =>
    `| ${row.map((cell, k) => cell.padEnd(widths[k])).join(' | ')} |`;
  return [rows[0], widths.map((count) => '-'.repeat(count)), ...rows.slice(1)].map(line).join('\n');
}

/**
 * Gives the table as text.
 * @param {HTMLElement} holder Shows the scenes.
 * @param {(status: string) => void} tell
 * @param {AbortSignal} signal
 */
export async function runSuite(holder, tell, signal) {
  const rows = [['Scene', 'Back end', 'Particles', 'Main thread, ms', 'Frame, ms']];
  const notes = [];
  for (const [backEnd, options] of backEnds) {
    const canvas = document.createElement('canvas');
    canvas.style.cssText = `width: ${width}px; height: ${height}px; transform-origin: 0 0; scale: ${holder.clientWidth / width}`;
    holder.replaceChildren(canvas);
    let stage;
    try {
      stage = await createStage(canvas, {
        ...options,
        clock: 'manual',
        seed: 1,
        pixelRatio: 1,
        capacity: 1_100_000,
      });
      if (stage.stats.backend !== (options.backend ?? 'webgl2')) throw new Error('This browser has none.');
      let isCrawling = false;
      for (const scene of scenes) {
        if (isCrawling && scene.heavier) {
          rows.push([scene.name, backEnd, 'left out', '', '']);
          continue;
        }
        tell(`${scene.name}: ${backEnd}`);
        const { work, frame } = await measure(stage, scene, signal);
        rows.push([
          scene.name,
          backEnd,
          stage.world.count.toLocaleString('en'),
          work.toFixed(2),
          frame.toFixed(1),
        ]);
        isCrawling = frame > crawl;
      }
    } catch (error) {
      signal.throwIfAborted();
      notes.push(`${backEnd}: ${error.message}`);
    } finally {
      stage?.dispose();
    }
  }
  const about = `${width} x ${height} pixels, one step a frame. A frame is never shorter than the screen's own.`;
  return [asText(rows), '', ...notes, about, deviceName(), navigator.userAgent].join('\n');
}
