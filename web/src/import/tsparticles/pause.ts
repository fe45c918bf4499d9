// The mode `pause`: a click stops time, and the next starts it again.
import { code, type Code } from '../code.js';
import type { Settings } from '../settings.js';
import type { Dot } from './dot.js';
import { clickOf } from './gestures.js';

/** Comes before any other part of a type. Gives what is to come after them all. */
export function addPause(dot: Dot, mode: Settings): () => void {
  const running = dot.track(code`running`, code`${clickOf(dot, dot.pixel).isOn} ? 1 - running : running`, 1);
  const tick = dot.track(code`tick`, code`${running} * dt`, 0);
  const clock = dot.track(code`clock`, code`clock + ${tick}`, 0);
  dot.paces.push(running);
  const { length } = dot.step;
  return () => {
    const lines = dot.step.splice(length);
    dot.step.push(
      ...lines.map((line) => line.replace(/\* dt\b/g, `* ${tick}`).replace(/(?<!\.)\bage\b/g, clock) as Code),
    );
    if (dot.forces.length || dot.fields.life || dot.look.spin || dot.look.trail)
      mode.warn(
        'A click stops particles, but not their lives, their spin, their trails or the forces on them.',
      );
  };
}
