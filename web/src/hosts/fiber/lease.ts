// One `Particles` object in a scene, for as long as any component holds it.
import type { Object3D } from 'three';
import { createParticles, type Particles, type ParticlesOptions } from '../three/index.js';

export class Lease {
  particles: Particles | undefined;
  /** The first of them moves time on. */
  readonly #holders = new Set<object>();
  #loading: Promise<Particles> | undefined;

  constructor(
    readonly scene: Object3D,
    readonly options: ParticlesOptions,
  ) {}

  /** `holder` is any object that stands for the caller. */
  hold(holder: object): Promise<Particles> {
    this.#holders.add(holder);
    return (this.#loading ??= this.#load());
  }

  release(holder: object): void {
    this.#holders.delete(holder);
    // Waiting keeps the world through strict mode's second mount, and when one component replaces another.
    queueMicrotask(() => this.#dropIfUnheld());
  }

  isDrivenBy(holder: object): boolean {
    return this.#holders.values().next().value === holder;
  }

  async #load(): Promise<Particles> {
    try {
      const particles = (this.particles = await createParticles(this.options));
      this.scene.add(particles);
      this.#dropIfUnheld();
      return particles;
    } catch (error) {
      this.#loading = undefined; // The next holder tries again.
      throw error;
    }
  }

  #dropIfUnheld(): void {
    if (this.#holders.size || !this.particles) return;
    this.particles.dispose();
    this.particles = this.#loading = undefined;
  }
}

const shared = new WeakMap<Object3D, Lease>();

/** The world of the effects that are in no `<ParticleWorld>`. */
export function sharedLease(scene: Object3D): Lease {
  if (!shared.has(scene)) shared.set(scene, new Lease(scene, {}));
  return shared.get(scene)!;
}
