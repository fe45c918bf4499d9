// What tsParticles shares with particles.js, from which it grew: particles that fill a canvas.
import type { Effect, Links } from '../../effect/types.js';
import { type Code, code, formula, product, type Term } from '../code.js';
import { Draft } from '../draft.js';
import type { Color } from './colors.js';

/** Both engines count in frames, which are taken to come this often. */
export const frameRate = 60;

/** The screen that a file is taken to be meant for, in pixels. */
export const screen = [1280, 720] as const;

export const viewOf = (pixel: number, background?: string): Effect['view'] => ({
  size: [screen[0] * pixel, screen[1] * pixel, 0],
  pixelsPerUnit: 1 / pixel,
  background,
});

/** A condition that holds for the one step in which the pointer is pressed. */
export function clickOf(type: Draft): Code {
  const held = code`stepsHeld`;
  if (!type.has(held)) type.track(held, code`pointerDown ? ${held} + 1 : 0`, code`pointerDown ? 1 : 0`);
  return code`${held} == 1`;
}

/** A visible particle type. Each setting may change these parts, and `finish` puts them into the look. */
export class Dot extends Draft {
  radius: Term = 0;
  opacity: Term = 1;
  color: Color | undefined;
  /** The largest that the radius and the opacity get by themselves. */
  topRadius = 0;
  topOpacity = 1;
  links: Links | undefined;
  /** Factors of its size as it is drawn, and of its speed. */
  readonly scales: Term[] = [];
  readonly paces: Term[] = [];

  constructor(readonly pixel: number) {
    super();
  }

  get isMortal(): boolean {
    return this.fields.life !== undefined || this.fields.edges === 'die' || this.deaths.length > 0;
  }

  override finish() {
    const type = super.finish();
    const factor = product(...this.paces);
    if (factor !== 1) type.forces = [...this.forces, { type: 'speedScale', factor: formula(factor) }];
    const size = formula(product(2, ...this.scales, this.radius));
    const opacity = this.opacity === 1 ? undefined : formula(this.opacity);
    type.look = { size, color: this.color?.value, opacity, links: this.links, ...this.look };
    return type;
  }
}
