// What a world's effects need in order to be drawn, kept for any context that comes to draw them.
import type { CompiledEffect } from '#engine';
import type { CheckedEffect } from '../effect/index.js';
import type { Host, HostedEffect, WantedCopy } from '../world/internals.js';
import { Pictures } from './pictures.js';

/** Draws the world in one context. */
export interface Linker {
  /** Starts linking the effect's shaders. */
  link(effect: CompiledEffect): void;
  /** That effect is about to be freed. */
  unlink?(effect: CompiledEffect): void;
  readonly isLinking: boolean;
}

/** WebGL has no event for a finished link, so it is asked this often. */
const pollMilliseconds = 2;

export class Scenery implements Host {
  readonly pictures: Pictures;
  readonly effects = new Set<CompiledEffect>();
  readonly copies = new Set<WantedCopy>();
  readonly linkers = new Set<Linker>();
  readonly wake: () => void;
  readonly report: (error: Error) => void;

  /** `wake` runs whenever the picture may change, and `report` gets the failures that no caller awaits. */
  constructor(wake: () => void, report: (error: Error) => void) {
    this.wake = wake;
    this.report = report;
    this.pictures = new Pictures(report);
  }

  prepare({ native, images, copies }: HostedEffect, checked: CheckedEffect): Promise<void> {
    this.effects.add(native);
    for (const copy of copies) this.copies.add(copy);
    // Linking starts first, since it goes on in the background while pictures are drawn here.
    for (const linker of this.linkers) linker.link(native);
    return this.pictures.prepare(checked, images);
  }

  async linked(): Promise<void> {
    while ([...this.linkers].some((linker) => linker.isLinking)) {
      await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
    }
  }

  relink(effect: CompiledEffect): void {
    for (const linker of this.linkers) {
      linker.unlink?.(effect);
      linker.link(effect);
    }
    this.wake();
  }

  release({ native, images, copies, loaded }: HostedEffect): void {
    for (const copy of copies) this.copies.delete(copy);
    this.effects.delete(native);
    for (const linker of this.linkers) linker.unlink?.(native);
    this.pictures.release(images, loaded);
  }

  dispose(): void {
    this.pictures.dispose();
  }
}
