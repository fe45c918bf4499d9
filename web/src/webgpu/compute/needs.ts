// How much memory some effects need. The CPU cannot know how many of each kind will be born, so all kinds share one
// heap, which holds a full world of the widest.
import { texelsInRow } from '../../scene/scene-table.js';
import type { EffectKernels } from './effect-kernels.js';
import { request } from './layout.js';
import { usualDraws } from './wgsl/pack.js';
import { gridWords, scratchPlanes } from './wgsl/neighbors.js';

/** In words, unless it is said. */
export interface Needs {
  /** In records. It is more than the capacity, since the dead are stored for a step, or as long as their trails. */
  readonly room: number;
  readonly heap: number;
  readonly scratch: number;
  readonly cells: number;
  /** Of one. */
  readonly request: number;
  readonly events: number;
  /** Of a view's texture, and how many texels of those are surely free for instances. */
  readonly textureRows: number;
  readonly texels: number;
  /** A grid has at most 2 ** this many cells for each member. */
  readonly cellBits: number;
}

/** The margins of one row in a view's texture. */
const spareTexels = 64;

const highest = (numbers: number[]) => numbers.reduce((a, b) => Math.max(a, b), 0);

export const mostWordsOf = ({ limits }: GPUDevice) =>
  Math.floor(Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize, 2 ** 31) / 16) * 4;

/** What the device cannot bind is left out. Births are then dropped sooner. */
export function needsOf(device: GPUDevice, capacity: number, effects: readonly EffectKernels[]): Needs {
  const mostWords = mostWordsOf(device);
  const kinds = effects.flatMap(({ sources }) => sources.kinds);
  const plans = effects.flatMap(({ sources, grid }) => (grid ? sources.neighbors : []));
  const wanted = capacity + Math.min(capacity + 64, Math.max(16384, capacity >> 2));

  const cellBits = Math.min(20, Math.max(12, Math.ceil(Math.log2(wanted))));
  const cells = highest(plans.map((plan) => gridWords(plan, cellBits)));
  const planes = highest(plans.map(scratchPlanes));
  const room = Math.min(wanted, Math.floor((mostWords - cells) / planes));

  const widest = highest(
    kinds.map(({ look }) => (look ? look.instanceTexels + look.points * look.pointTexels : 0)),
  );
  const margins = usualDraws + spareTexels * kinds.length;
  const textureRows = Math.min(
    device.limits.maxTextureDimension2D,
    Math.ceil((room * widest + margins) / texelsInRow),
  );
  return {
    ...{ room, cells, cellBits, textureRows },
    heap: Math.min(mostWords, Math.max(65536, room * highest(kinds.map(({ stride }) => stride)))),
    scratch: Math.max(room * planes + cells, 2 * (Math.ceil(wanted / 32) + kinds.length)),
    request:
      request.heritage +
      highest(kinds.flatMap(({ sources }) => sources.map(({ heritage }) => heritage.length))),
    events: Math.min(2 ** 23, Math.max(2 ** 21, 32 * capacity)),
    texels: textureRows * texelsInRow - margins,
  };
}
