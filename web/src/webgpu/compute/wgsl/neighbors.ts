// The passes over neighbours, as native/runtime/neighbor_passes.cpp has them: the members are copied into planes in the
// order of a grid, and sums run there. The grid wraps around, so it needs no bounds, and a row of cells is one stretch.
import { type EffectSources, type NeighborPlan, membersOf, statementsOf } from '../sources.js';
import { findingWalls } from './colliders.js';
import { common, kernel, lines, prefixSum, upTo } from './common.js';
import { loadRecord, moduleOf, planesRead, planesWritten } from './kind.js';

/** Of `scratch`, in planes of `room` words each. The gathered planes follow, and then those in the order of the grid. */
const areas = { SORTED: 0, UNSORTED: 4, CELL: 8, RANK: 9, ORIGIN: 10, GATHERED: 11 };
const cellsInGroup = 64;

/** `cells` starts with the highest and lowest z, and for each member its largest extent and reaches. */
const measuresOf = ({ members }: NeighborPlan) =>
  1 + Math.max(...members.map(({ targets }) => targets.length));

export const scratchPlanes = ({ gathered, planes }: NeighborPlan) =>
  areas.GATHERED + gathered.length + planes;

/** The words that a grid takes: of `cells`, and likewise after the planes of `scratch`. */
export function gridWords(plan: NeighborPlan, cellBits: number): number {
  const cells = plan.members.length << cellBits;
  return 4 + plan.members.length * measuresOf(plan) + cells + cells / cellsInGroup;
}

const grid = (plan: NeighborPlan) => `
${lines(Object.entries(areas), ([name, plane]) => `const ${name} = ${plane}u;`)}
const MEMBERS = ${plan.members.length}u;
const MEASURES = ${measuresOf(plan)}u;
const FEW = 16u;
fn area(plane: u32) -> u32 { return plane * data[H_room]; }
fn gathered(k: u32) -> u32 { return area(GATHERED + k); }
fn plane(number: u32) -> u32 { return area(GATHERED + ${plan.gathered.length} + number); }
fn placeIn(at: u32) -> vec3f { return num3(scratch[at], scratch[at + 1], scratch[at + 2]); }
fn cellBits() -> u32 { return numbers[B_cellBits / 4][B_cellBits % 4]; }
fn gridHeading() -> u32 { return area(${scratchPlanes(plan)}); }
fn startOf(cell: u32) -> u32 { return gridHeading() + 1 + cell; }
fn counterOf(cell: u32) -> u32 { return 2 + MEMBERS * MEASURES + cell; }
fn memberTotal(member: u32) -> u32 {
  var kinds = array<u32, MEMBERS>(${plan.members.map(({ kind }) => kind).join()});
  return totalOf(siblingOf(numbers[0].x, kinds[member]));
}
fn firstOf(member: u32) -> u32 {
  var first = 0u;
  for (var other = 0u; other < member; other++) { first += memberTotal(other); }
  return first;
}
fn pitches(isFlat: bool) -> vec2u {
  let side = 1u << (cellBits() / select(3u, 2u, isFlat));
  return vec2u(side, select(side * side, 0, isFlat));
}`;

const numberOf = (plane: string) => Number(/\d+/.exec(plane)![0]);

/** Each thread writes the words of its own particle, and the measures are atomic maxima. */
export function gatherKernel(effect: EffectSources, member: number, colliderTypes: number): string {
  const plan = effect.neighbors;
  const { kind: index, targets } = plan.members[member]!;
  const kind = effect.kinds[index]!;
  const hasWalls = !!statementsOf(kind, 'probe');
  const measured = [plan.extent, ...targets.map(({ reach }) => reach)];
  const raise =
    'fn raise(at: u32, key: u32) { if (key > atomicLoad(&cells[at])) { atomicMax(&cells[at], key); } }';
  const body = `let start = load(own(B_state) + K_runs);
  let first = firstOf(${member});
  let count = min(totalOf(own(B_start)), less(data[H_room], first));
  for (var i = id.x; i < count; i += threads) {
    let at = start + i * ${kind.stride};
    let index = first + i;
    scratch[area(CELL) + index] = select(NONE, 0, heap[at] == STATE_alive);
    if (heap[at] != STATE_alive) { continue; }
    ${loadRecord(kind)}
    p_serial0 = bits(f32(index));
    ${hasWalls ? 'run_probe(); findWalls();' : ''}
    run_pass0();
    ${lines(upTo(4), (k) => `scratch[area(UNSORTED) + 4 * index + ${k}] = p_plane255_${k};`)}
    ${lines(plan.gathered, (plane, k) => `scratch[gathered(${k}) + index] = p_plane${plane};`)}
    let z = select(p_plane255_2, 0, num(p_plane255_2) == 0);
    raise(0, z);
    raise(1, ~z);
    ${lines(measured, (plane, k) => `raise(2 + ${member} * MEASURES + ${k}, bits(abs(num(p_plane${plane}))));`)}
  }`;
  return moduleOf(
    kind,
    grid(plan) + raise + (hasWalls ? findingWalls(kind, colliderTypes) : '') + kernel('main', body),
  );
}

/**
 * A counting sort, in five kernels. An atomic sum gives each particle a rank of its own in its cell. Which it gets
 * is left to chance, and so is the rounding of sums. `spread` leaves the counters at 0 for the next step.
 */
export function gridKernels(plan: NeighborPlan): string {
  const measure = (member: number, k: number) => `num(atomicLoad(&cells[2 + ${member} * MEASURES + ${k}]))`;
  const widen = lines(plan.members, ({ targets }, own) =>
    lines(
      targets,
      ({ member }, k) =>
        `if (min(memberTotal(${own}), memberTotal(${member})) > FEW) { size = max(size, ${measure(own, 1 + k)} + ${measure(member, 0)}); }`,
    ),
  );
  const forEachParticle = (body: string) => `let first = firstOf(id.y);
  let end = min(first + memberTotal(id.y), data[H_room]);
  for (var index = first + id.x; index < end; index += threads) {
    if (scratch[area(CELL) + index] == NONE) { continue; }
    let at = area(UNSORTED) + 4 * index;
    ${body}
  }`;
  const forEachGroup = (body: string) => `for (var group = id.x; group < groupCount(); group += threads) {
    let first = group * ${cellsInGroup};
    ${body}
  }`;

  const bin = `var size = 1e-6f;
  ${widen}
  let isFlat = atomicLoad(&cells[0]) == ~atomicLoad(&cells[1]);
  let pitch = pitches(isFlat);
  if (id.x + id.y == 0) { scratch[gridHeading()] = u32(isFlat); }
  ${forEachParticle(`let place = vec3u(vec3i(floor(clamp(placeIn(at) / (size * 1.0002), vec3f(-1e9), vec3f(1e9)))));
    let cell = (place.x + dot(place.yz, pitch) + scratch[at + 3] * 0x9e3779b1u) & ((1u << cellBits()) - 1);
    scratch[area(CELL) + index] = cell;
    scratch[area(RANK) + index] = atomicAdd(&cells[counterOf((id.y << cellBits()) + cell)], 1);`)}`;
  const total = forEachGroup(`var sum = 0u;
    for (var k = 0u; k < ${cellsInGroup}; k++) { sum += atomicLoad(&cells[counterOf(first + k)]); }
    scratch[groupSums() + group] = sum;`);
  const accumulate = `let all = prefixSum(id.x, groupSums(), 1, groupCount());
  if (id.x == 0) { scratch[startOf(MEMBERS << cellBits())] = all; }
  for (var k = id.x; k < counterOf(0); k += LANES) { atomicStore(&cells[k], 0); }`;
  const spread = forEachGroup(`var sum = scratch[groupSums() + group];
    for (var k = 0u; k < ${cellsInGroup}; k++) {
      scratch[startOf(first + k)] = sum;
      sum += atomicExchange(&cells[counterOf(first + k)], 0);
    }`);
  const scatter =
    forEachParticle(`let rank = scratch[startOf((id.y << cellBits()) + scratch[area(CELL) + index])] + scratch[area(RANK) + index];
    scratch[area(RANK) + index] = rank;
    scratch[area(ORIGIN) + rank] = index;
    for (var k = 0u; k < 3; k++) { scratch[4 * rank + k] = scratch[at + k]; }
    scratch[4 * rank + 3] = scratch[gathered(${plan.gathered.indexOf(plan.extent)}) + index];
    ${lines(plan.gathered, (plane, k) => `scratch[plane(${plane}) + rank] = scratch[gathered(${k}) + index];`)}`);

  return `${common()}@group(0) @binding(0) var<uniform> numbers: array<vec4u, 8>;${grid(plan)}${prefixSum}
fn groupCount() -> u32 { return (MEMBERS << cellBits()) / ${cellsInGroup}; }
fn groupSums() -> u32 { return startOf((MEMBERS << cellBits()) + 1); }
${lines(Object.entries({ bin, total, accumulate, spread, scatter }), ([name, body]) => kernel(name, body))}`;
}

/** Past a limit, an even sample of a row of cells stands for all, so that a crowd cannot hang the device. */
function summing(plan: NeighborPlan, member: number, pass: number, statements: string): string {
  const { targets } = plan.members[member]!;
  const sums = planesWritten(statements);
  const others = planesRead(statements).filter((plane) => plane.startsWith('p_other'));
  const list = (numbers: number[]) => `array<u32, ${numbers.length}>(${numbers.join()})`;
  const search = `let origin = scratch[area(ORIGIN) + rank];
    let place = placeIn(4 * rank);
    let isFlat = scratch[gridHeading()] != 0;
    let pitch = pitches(isFlat);
    let cellCount = 1u << cellBits();
    var members = ${list(targets.map((target) => target.member))};
    var reaches = ${list(targets.map(({ reach }) => plan.gathered.indexOf(reach)))};
    ${lines(others, (plane) => `let ${plane.slice(2)} = plane(${numberOf(plane)});`)}
    for (var k = 0u; k < ${targets.length}; k++) {
      let reach = num(scratch[gathered(reaches[k]) + origin]) * 1.0001;
      let starts = startOf(members[k] << cellBits());
      let last = scratch[starts + cellCount];
      let count = last - scratch[starts];
      let triesAll = min(memberTotal(${member}), memberTotal(members[k])) <= FEW;
      let most = select(clamp(${Math.floor(2 ** 27 / plan.sumPasses)}u / (end - first), 128, 1024), 65536, triesAll);
      for (var row = 0u; row < select(select(9u, 3u, isFlat), 1, triesAll); row++) {
        let cell = (scratch[area(CELL) + origin] + dot(vec2u(row % 3, row / 3) - 1, pitch) - 1) & (cellCount - 1);
        let wraps = cell + 3 > cellCount;
        let low = scratch[starts + select(cell, 0, triesAll)];
        let high = select(scratch[starts + cell + 3 - select(0, cellCount, wraps)] + select(0, count, wraps), last, triesAll);
        let stride = max(1u, (high - low + most - 1) / most);
        for (var j = low + rank % stride; j < high; j += stride) {
          let other = select(j, j - count, j >= last);
          let offset = placeIn(4 * other) - place;
          let limit = reach + num(scratch[4 * other + 3]);
          if (dot(offset, offset) >= limit * limit) { continue; }
          ${lines(others, (plane) => `${plane} = scratch[${plane.slice(2)} + other];`)}
          run_pass${pass}();
          ${lines(sums, (plane, k) => `sum${k} += num(${plane});`)}
        }
      }
    }`;
  return `${lines(sums, (_, k) => `var sum${k} = 0f;`)}
    ${targets.length ? search : ''}
    ${lines(sums, (plane, k) => `${plane} = bits(sum${k});`)}`;
}

/**
 * Odd passes are sums. A thread writes only its own particle's words, and no pass writes a plane that it reads of
 * others: the compiler gives a plane to one value at a time. Undefined if the member has nothing to do in it.
 */
export function passKernel(effect: EffectSources, member: number, pass: number): string | undefined {
  const plan = effect.neighbors;
  const kind = effect.kinds[plan.members[member]!.kind]!;
  const statements = statementsOf(kind, `pass${pass}`);
  if (!statements) return undefined;
  const own = planesRead(statements).filter((plane) => plane.startsWith('p_plane'));
  const body = `let first = scratch[startOf(${member}u << cellBits())];
  let end = scratch[startOf(${member + 1}u << cellBits())];
  for (var rank = first + id.x; rank < end; rank += threads) {
    ${lines(own, (plane) => `${plane} = scratch[plane(${numberOf(plane)}) + rank];`)}
    ${pass % 2 ? summing(plan, member, pass, statements) : `run_pass${pass}();`}
    ${lines(planesWritten(statements), (plane) => `scratch[plane(${numberOf(plane)}) + rank] = ${plane};`)}
  }`;
  return moduleOf(kind, grid(plan) + kernel('main', body));
}

/** Gives a kind's step what the passes left for its record `i`. */
export function neighborResults(effect: EffectSources, index: number): string {
  const member = membersOf(effect).findIndex(({ kind }) => kind === index);
  const results = effect.neighbors.members[member]?.results;
  if (!results?.length) return 'fn takeResults(i: u32) {}';
  return `${grid(effect.neighbors)}
fn takeResults(i: u32) {
  let rank = scratch[area(RANK) + min(firstOf(${member}) + i, data[H_room] - 1)];
  ${lines(results, (plane, k) => `p_result${k} = scratch[plane(${plane}) + rank];`)}
}`;
}
