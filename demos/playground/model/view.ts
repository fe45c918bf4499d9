import type { Effect } from 'sparkfield';
import { effectsIn } from './nesting.js';

export const USUAL_VIEW = { size: [10, 10, 10] } as const;

/** Whether an effect may read the view, and the pointer. A wrong yes costs only a replay. */
export function readsOf(root: Effect): { view: boolean; pointer: boolean } {
  const text = JSON.stringify(effectsIn(root).map(({ effect }) => effect.particles));
  return { view: /"view"|"edges"|view(Size|Center)/.test(text), pointer: /pointer/i.test(text) };
}

/** The box around some places, less a few strays. */
export function viewAround(places: readonly (readonly number[])[]): Effect['view'] {
  if (!places.length) return undefined;
  const spans = [0, 1, 2].map((axis) => {
    const sorted = Float32Array.from(places, (place) => place[axis]!).sort();
    const strays = Math.floor(sorted.length / 200);
    return [sorted[strays]!, sorted.at(-1 - strays)!] as const;
  });
  const vector = (entry: (low: number, high: number) => number) =>
    spans.map((span) => Math.round(10 * entry(...span)) / 10) as [number, number, number];
  return {
    center: vector((low, high) => (low + high) / 2),
    size: vector((low, high) => Math.max(1, 1.1 * (high - low))),
  };
}

/** A figure of eight across an effect's view. */
export function sweepOver({ view: { size } = USUAL_VIEW }: Effect) {
  return (time: number): [number, number, number] => [
    0.35 * size[0] * Math.sin(1.6 * time),
    0.2 * size[1] * Math.sin(3.2 * time),
    0,
  ];
}
