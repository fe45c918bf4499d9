/**
 * @typedef {object} Reading Means over some frames. Times are in milliseconds.
 * @property {number} step One step of the simulation. A frame may take none, or several.
 * @property {number} work All that a frame does on the main thread.
 * @property {number} frame From one frame to the next.
 * @property {number} uploaded The bytes of a frame.
 * @property {number} live
 */

const stepsPerSecond = 60;
/** Milliseconds. Browsers round their clocks, so one frame's times say little. */
const interval = 200;

/**
 * Gives a function to call at the start of each frame, while `stage.stats` still describes the one before.
 * @param {import('sparkfield').Stage} stage
 * @param {(reading: Reading) => void} onReading
 */
export function meter(stage, onReading) {
  /** @type {{ clock: number, time: number, frames: number, step: number, work: number, uploaded: number } | undefined} */
  let span;
  function sample() {
    const clock = performance.now();
    const { time, count } = stage.world;
    if (span) {
      span.frames++;
      span.step += stage.stats.stepTime;
      span.work += stage.stats.stepTime + stage.stats.drawTime;
      span.uploaded += stage.stats.uploadedBytes;
      const steps = Math.round((time - span.time) * stepsPerSecond);
      if (clock - span.clock < interval || !steps) return;
      const { step, work, uploaded, frames } = span;
      onReading({
        step: step / steps,
        work: work / frames,
        frame: (clock - span.clock) / frames,
        uploaded: uploaded / frames,
        live: count,
      });
    }
    span = { clock, time, frames: 0, step: 0, work: 0, uploaded: 0 };
  }
  /** Call when the stage has rested, so that the rest is not counted as one long frame. */
  const restart = () => (span = undefined);
  return { sample, restart };
}
