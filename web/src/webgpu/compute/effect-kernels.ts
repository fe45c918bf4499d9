// The kernels of one effect, and those that all share.
import type { Kernels } from './kernels.js';
import { traits } from './layout.js';
import { type EffectSources, type KindSources, membersOf } from './sources.js';
import { mostWaves, type Waves, wavesOf } from './waves.js';
import { arrangeKernels } from './wgsl/arrange.js';
import { upTo } from './wgsl/common.js';
import { type Edit, editKernel } from './wgsl/edits.js';
import { gatherKernel, gridKernels, passKernel } from './wgsl/neighbors.js';
import { depthKernel, packKernel, packKernels } from './wgsl/pack.js';
import { spawnKernels } from './wgsl/spawn.js';
import { birthKernel, stepKernel } from './wgsl/step.js';
import { hasTrail } from './wgsl/trails.js';

type Kernel = GPUComputePipeline;
/** By the types of collider that the world has had. */
type Forms = (types: number) => Kernel;

const sharedCodes = { ...arrangeKernels, ...spawnKernels, ...packKernels };
export type SharedKernels = Record<keyof typeof sharedCodes, Kernel>;

export interface KindKernels {
  readonly sources: KindSources;
  readonly waves: Waves;
  readonly traits: number;
  readonly step: Forms;
  readonly birth: Forms | undefined;
  readonly depth: Kernel | undefined;
  readonly pack: Kernel | undefined;
  /** Made when a call first asks for it. */
  edit(name: Edit): Kernel | undefined;
}

export interface MemberKernels {
  readonly kind: number;
  readonly gather: Forms;
  readonly passes: readonly (Kernel | undefined)[];
}

export interface EffectKernels {
  readonly sources: EffectSources;
  readonly shared: SharedKernels;
  readonly kinds: readonly KindKernels[];
  readonly members: readonly MemberKernels[];
  readonly grid: Record<'bin' | 'total' | 'accumulate' | 'spread' | 'scatter', Kernel> | undefined;
}

const traitsOf = (kind: KindSources) =>
  traits.isRoot * kind.isRoot +
  traits.emits * Number(kind.sources.length > 0) +
  traits.hasTrail * Number(hasTrail(kind)) +
  traits.isSorted * (kind.look?.isSorted ?? 0);

export async function compileEffect(
  kernels: Kernels,
  effect: EffectSources,
  colliderTypes: number,
): Promise<EffectKernels> {
  const waves = wavesOf(effect);
  if (waves.some(([, last]) => last > mostWaves)) throw new Error(`Its births take over ${mostWaves} waves.`);
  const compile = async (code: string | undefined) => (code ? kernels.compile(code) : undefined);

  async function ofKind(sources: KindSources, k: number): Promise<KindKernels> {
    const [step, birth, depth, pack] = await Promise.all([
      kernels.compileForms((types) => stepKernel(effect, k, types), colliderTypes),
      sources.isRoot
        ? undefined
        : kernels.compileForms((types) => birthKernel(effect, k, types), colliderTypes),
      compile(sources.look?.isSorted ? depthKernel(sources) : undefined),
      compile(sources.look ? packKernel(sources) : undefined),
    ]);
    const edits = new Map<Edit, Kernel | undefined>();
    const edit = (name: Edit) => {
      if (!edits.has(name)) {
        const code = editKernel(sources, name);
        edits.set(name, code ? kernels.compileNow(code) : undefined);
      }
      return edits.get(name);
    };
    return { sources, waves: waves[k]!, traits: traitsOf(sources), step, birth, depth, pack, edit };
  }

  async function ofMember({ kind }: { kind: number }, member: number): Promise<MemberKernels> {
    const [gather, passes] = await Promise.all([
      kernels.compileForms((types) => gatherKernel(effect, member, types), colliderTypes),
      Promise.all(
        upTo(2 * effect.neighbors.sumPasses).map((k) => compile(passKernel(effect, member, 1 + k))),
      ),
    ]);
    return { kind, gather, passes };
  }

  const code = membersOf(effect).length ? gridKernels(effect.neighbors) : undefined;
  const [shared, kinds, members, grid] = await Promise.all([
    kernels.compileAll(sharedCodes),
    Promise.all(effect.kinds.map(ofKind)),
    Promise.all(membersOf(effect).map(ofMember)),
    code
      ? kernels.compileAll({ bin: code, total: code, accumulate: code, spread: code, scatter: code })
      : undefined,
  ]);
  return { sources: effect, shared, kinds, members, grid };
}
