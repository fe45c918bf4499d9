// Pixi emits a wave of particles every `frequency` seconds, from time 0.
import type { Shape } from '../../effect/types.js';
import { code } from '../code.js';
import type { Draft } from '../draft.js';
import { addFlow, peakOf } from '../flow.js';
import type { Settings } from '../settings.js';
import type { Range } from '../values.js';

/** Single particles that come this close together are a stream. */
const streamGap = 0.02;
const shortestGap = 0.001;

/** Counts down as Pixi does, since its rounding decides whether the last wave comes. */
function wavesIn(seconds: number, gap: number): number {
  if (seconds / gap > 1e6) return seconds / gap;
  let waves = 0;
  for (let left = seconds - gap; left > 0; left -= gap) waves++;
  return waves;
}

export function addWaves(file: Settings, emitter: Draft, type: Draft, life: Range, shape?: Shape): void {
  const positive = (name: string, fallback: number) => {
    const value = file.at(name).number(fallback, -Infinity, 1e6);
    return value > 0 ? value : fallback;
  };
  const gap = Math.max(1e-9, positive('frequency', 1));
  const count = Math.ceil(Math.max(1, positive('particlesPerWave', 1)));
  const chance = Math.min(1, positive('spawnChance', 1));
  const cap = file.at('maxParticles');
  const most = cap.number(0, -Infinity, 1e9) > 0 ? cap.number(0, 0, 1e9) : 1000;
  let waves = wavesIn(positive('emitterLifetime', Infinity), gap);
  if (!waves)
    return file
      .at('emitterLifetime')
      .warn('The emitter stops before its first wave, so the effect is empty.');

  const particle = 'particle';
  const flow = { rate: (count * chance) / gap, life, most, duration: waves * gap, shape };
  const isCapped = peakOf(flow) > 1.02 * most || count > most;
  const isSteady = count === 1 ? isCapped || (gap < streamGap && chance === 1) : isCapped && gap < streamGap;
  if (isSteady || gap < shortestGap) {
    const isSpaced = count > 1 && type.birth.some((line) => line.includes('index'));
    if (isSpaced)
      file
        .at('particlesPerWave')
        .warn('These waves come so fast that they are one stream, and lose their spacing.');
    return addFlow(emitter, particle, flow);
  }

  let every = gap;
  if (isCapped) {
    const wavesToFill = Math.max(1, Math.round(most / (count * chance)));
    if (flow.duration <= life[0]) waves = wavesToFill;
    else every *= Math.max(1, peakOf(flow) / most);
    if (every > gap || most % count)
      cap.warn('Pixi cuts waves short at this cap. Here whole waves keep near it.');
  }
  // The chance is each particle's own, and not the wave's.
  if (count > 1 && chance < 1) type.deaths.push(code`random() >= ${chance}`);
  emitter.emit.push({
    particle,
    count: Math.min(count, most),
    probability: count === 1 && chance < 1 ? chance : undefined,
    every: waves > 1 ? every : undefined,
    repeat: waves > 1 && waves <= 1e6 ? waves : undefined,
    shape,
  });
}
