// What tsParticles shares with particles.js, from which it grew: particles that fill a canvas.
import type { Effect, Links, ParticleType } from '../../effect/types.js';
import { code, type Code, formula, join, product, type Term } from '../code.js';
import { Draft } from '../draft.js';
import type { Color } from './colors.js';
import type { Params } from './params.js';

/** Both engines count in frames, which are taken to come this often. */
export const frameRate = 60;

/** How many of them a step lasts. */
export const frames = code`${frameRate} * dt`;

/** The screen that a file is taken to be meant for, in pixels. */
export const screen = [1280, 720] as const;

/** A distance past any canvas, in pixels. */
export const everywhere = 20_000;

/** A sprite that rolls or tilts leans out of the plane, and a canvas has no perspective. */
export const viewOf = (pixel: number, background?: string): Effect['view'] => ({
  size: [screen[0] * pixel, screen[1] * pixel, 0],
  pixelsPerUnit: 1 / pixel,
  orthographic: true,
  background,
});

const hurry = code`hurry`;

/** A visible particle type. Each setting may change these parts, and `finish` puts them into the look. */
export class Dot extends Draft {
  radius: Term = 0;
  /** Only of a line, whose radius is half its length. */
  thickness: Term | undefined;
  opacity: Term = 1;
  /** That of its paint, which is kept apart until `settleOpacity`. */
  paintOpacity: Term = 1;
  color: Color | undefined;
  /** The largest that the radius and the opacity get by themselves. */
  topRadius = 0;
  topOpacity = 1;
  /** How many times larger it gets if it explodes. */
  swelling = 1;
  links: Links | undefined;
  /** The seconds of the effect `trail`. A particle has not left the canvas until all of that has. */
  trailTime = 0;
  /** Only of one that rolls. */
  showsBack: Code | undefined;
  /** Its `move.speed`, in units a second. */
  speed: Term = 0;
  /** Factors of its size as it is drawn, and of its speed. */
  readonly scales: Term[] = [];
  readonly paces: Term[] = [];
  /** Conditions that end it as `deaths` do, but that do not make it split or burst. */
  readonly exits: Code[] = [];
  /** How far it feels other particles. All the types that do so feel each other. */
  sight = 0;

  constructor(
    readonly pixel: number,
    readonly params: Params,
  ) {
    super();
  }

  get isMortal(): boolean {
    const { life, edges } = this.fields;
    return life !== undefined || edges === 'die' || this.deaths.length + this.exits.length > 0;
  }

  /** The engine's velocities are shares of `move.speed`. In a step, this is the speed of ours that its 1 is. */
  get unit(): Term {
    return product(this.speed, this.define(hurry, 1));
  }

  feel(distance: number): void {
    this.sight = Math.max(this.sight, distance);
  }

  /** Makes a value known to other particles, under this name. */
  show(name: Code, value: Term): Code {
    return this.has(name) ? name : this.track(name, value);
  }

  override finish(): ParticleType {
    const type = super.finish();
    const factor = product(...this.paces);
    // `speedScale` keeps the velocity multiplied by the factor of the last step.
    if (this.has(hurry)) type.step = [...this.step, code`${hurry} = ${factor}`];
    if (factor !== 1) type.forces = [...this.forces, { type: 'speedScale', factor: formula(factor) }];
    type.dieWhen = join([...this.deaths, ...this.exits], ' || ') || undefined;
    const diameter = product(2, ...this.scales, this.radius);
    const { thickness, links } = this;
    type.look = {
      size: formula(thickness ?? diameter),
      width: thickness ? formula(code`${diameter} / (${thickness})`) : undefined,
      color: this.color?.value(),
      opacity: this.opacity === 1 ? undefined : formula(this.opacity),
      links,
      ...this.look,
    };
    return type;
  }
}
