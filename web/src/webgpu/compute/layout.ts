// Where each word stands, in what the engine submits (native/runtime/compute/device.hpp) and in what the device keeps.

function numbered<const Name extends string>(names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, k) => [name, k])) as Record<Name, number>;
}

export const tasks = numbered(['step', 'pack', 'shift', 'refit', 'carry', 'measure', 'download']);

/** Of a submission. Those from `room` on are filled in here. */
export const heading = numbered([
  'task',
  'ticket',
  'rows',
  'directory',
  'budget',
  'capacity',
  'stepNumber',
  'isPrewarm',
  'dt',
  'lag',
  'timeLow',
  'timeHigh',
  'directionX',
  'directionY',
  'directionZ',
  'colliders',
  'jumps',
  'jumpCount',
  'loadReach',
  'loadSpeed',
  'colliderTypes',
  'room',
  'heapWords',
  'texels',
  'requests',
  'requestWords',
  'events',
  'eventWords',
]);

/** Of a row, which is one kind of one effect. Those from `state` on are filled in here. */
export const block = numbered([
  'start',
  'pool',
  'programs',
  'kind',
  'firstRow',
  'isActive',
  'only',
  'slots',
  'plays',
  'fields',
  'lists',
  'tables',
  'ofPlays',
  'uploads',
  'uploadCount',
  'hasOrders',
  'hasListeners',
  'count',
  'density',
  'state',
  'ledger',
  'pitch',
  'stride',
  'firstWave',
  'lastWave',
  'traits',
  'instanceTexels',
  'pointTexels',
  'points',
  'kinds',
  'cellBits',
]);
export const traits = { isRoot: 1, emits: 2, hasTrail: 4, isSorted: 8 };

/** What a block has for each slot. */
export const ofPlay = numbered(['order', 'most', 'events', 'refills', 'newestSample', 'newestAge', 'size']);
export const orders = numbered(['none', 'limit', 'stop', 'clear']);

/** The first word of a record, unless that is the seconds since its death. Its play's slot comes next. */
export const states = numbered(['alive', 'gone', 'fading', 'fadingWithTrail']);

/** The start of the buffer of counters. The last three are cleared with each report. */
export const globals = numbered([
  'top',
  'stored',
  'texels',
  'requests',
  'isOver',
  'eventsAsked',
  'eventsEnd',
  'eventsLost',
  'size',
]);

/**
 * A kind's counters. Its records lie in runs, each a start and a count: those that were there before the step,
 * and then those born in each wave. A copy of the last step's runs follows.
 */
export const ofKind = numbered([
  'live',
  'asked',
  'limitTicket',
  'total',
  'oldTotal',
  'survivors',
  'admitted',
  'shown',
  'firstInstance',
  'firstPoint',
  'runs',
]);

/** An effect's ledger, as native/runtime/compute/ledger.cpp reads it: this, and for each slot a play and its entries. */
export const ledger = numbered(['slots', 'born', 'dropped', 'droppedHigh', 'size']);
export const play = {
  ...numbered(['lingering', 'refills', 'demand', 'demandHigh', 'held', 'share', 'shareLeft']),
  extent: 8,
  size: 20,
};
export const entry = numbered(['live', 'added', 'limit', 'limitTicket', 'size']);

export const request = numbered([
  'wave',
  'block',
  'count',
  'burst',
  'early',
  'spacing',
  'play',
  'key',
  'generation',
  'first',
  'queue',
  'heritage',
]);

/** One indirect draw. The first five are WebGPU's. */
export const drawArguments = { vertices: 0, instances: 1, row: 5, points: 6, range: 7, ranges: 8, size: 9 };

/** Of native/compiled/play_fields.hpp. */
export const fields = { jump: 24, rate: 29, hidden: 30, density: 37 };

export const workgroupSize = 64;
