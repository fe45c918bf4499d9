// Turns one set of particle options into a particle type. This is the order of its parts.
import type { Look } from '../../effect/types.js';
import { code, product, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { clamp } from '../values.js';
import { type Absorbers, addAbsorption } from './absorbers.js';
import { addAttraction, addRepulsion } from './attraction.js';
import { addCollisions } from './collisions.js';
import type { Color } from './colors.js';
import type { Dot } from './dot.js';
import { addDrawing } from './drawing.js';
import type { Figure } from './figures.js';
import { addInfection } from './infection.js';
import { addInteractions, type Interactivity } from './interactivity.js';
import { addEnding, addLife, addSwelling } from './life.js';
import { addLinks } from './links.js';
import type { Mask } from './mask.js';
import { addMove, addWobble, type Origin } from './move.js';
import { addPaint, addSizeAndOpacity, addTwinkle, settleOpacity, valueRangeOf } from './paint.js';
import { addPause } from './pause.js';
import type { Scene } from './scene.js';
import { addTrails, trailTimeOf } from './trails.js';
import { addTurning } from './turning.js';
import type { Version } from './version.js';

/** What holds for all the particles of a file. */
export interface Canvas extends Version {
  file: Settings;
  interactivity: Interactivity;
  /** Whether any type pushes the others away. */
  hasRepulsion: boolean;
  mask: Mask | undefined;
  absorbers: Absorbers | undefined;
}

export interface Kind {
  options: Settings;
  figures: Figure[];
  /** The options of its shape, and its entry of `paint`. */
  shape: Settings;
  paint: Settings;
  /** Of the effect `trail`, in frames. */
  trailLength: number;
}

/** What an emitter, a mode or a parent does to the particles that it makes. */
export interface Role extends Origin {
  name: string;
  /** Options that override those of `particles`. */
  overrides?: Settings;
  /** Gives the colour that takes the place of their own. */
  color?(dot: Dot, own: () => Color): Color;
  /** Multiplies their radius. */
  shrink?: Term;
  /** How many parents they have had, and how many times those have split, as the engine counts. */
  lineage?: { depth: number; splits: number };
  prepare?(dot: Dot): void;
}

/** A particle that is further back is smaller, fainter and slower. */
function addDepth(dot: Dot, zIndex: Settings, layers: number): void {
  const [front, back] = valueRangeOf(zIndex, 0).map((z) => clamp(1 - z / layers)) as [number, number];
  const near = dot.vary(code`closeness`, [back, front]);
  const factor = (name: string): Term => {
    const rate = zIndex.at(name).number(1, 0, 100);
    return typeof near === 'number' ? near ** rate : rate === 1 ? near : rate ? code`${near} ** ${rate}` : 1;
  };
  dot.scales.push(factor('sizeRate'));
  dot.paces.push(factor('velocityRate'));
  dot.opacity = product(factor('opacityRate'), dot.opacity);
  zIndex.ignore('enable');
}

const blends: Record<string, Look['blend']> = {
  'source-over': 'alpha',
  lighter: 'add',
  screen: 'screen',
  multiply: 'multiply',
};

function addBlend(dot: Dot, ...settings: Settings[]): void {
  const blend = settings.filter((setting) => setting.enabled())[0];
  const mode = blend?.at('mode').lookUp(blends);
  if (blend && !mode) blend.at('mode').warn('This blend is not carried over, so "alpha" is used.');
  if (mode !== 'alpha') dot.look.blend = mode;
  for (const setting of settings) setting.ignore();
}

export function dotOf(scene: Scene, kind: Kind, role: Role, canvas: Canvas): Dot {
  const { file, interactivity, isModern, absorbers } = canvas;
  const { options } = kind;
  const dot = scene.newDot();
  const pause = interactivity.onClick.get('pause');
  const finishPause = pause && addPause(dot, pause);
  addSizeAndOpacity(dot, options, isModern, role.shrink);
  addSwelling(dot, options.at('destroy'));
  const stroke = addPaint(dot, kind, role, isModern);
  addLife(dot, options.at('life'));
  dot.trailTime = trailTimeOf(kind);
  addMove(scene, dot, options, role, canvas);
  addWobble(dot, options.at('wobble'));
  addCollisions(dot, options, isModern);
  addAttraction(dot, options);
  if (canvas.hasRepulsion) addRepulsion(dot, options.at('repulse'));
  options.ignore('repulse');
  if (absorbers) addAbsorption(dot, absorbers);
  addInfection(dot, file.at('infection'), role.fillsView);
  addTurning(dot, options, isModern);
  addLinks(dot, options.at('links', 'lineLinked', 'line_linked'), interactivity.onHover, isModern);
  addInteractions(dot, interactivity);
  addDepth(dot, options.at('zIndex'), file.at('zLayers').number(100, 1));
  settleOpacity(dot, kind, isModern);
  addTwinkle(dot, options.at('twinkle'));
  addEnding(dot, options.at('destroy'), !!role.lineage?.splits);
  addBlend(dot, options.at('blend'), file.at('blend'));
  addTrails(dot, kind, file);
  addDrawing(dot, kind, stroke);
  role.prepare?.(dot);
  finishPause?.();
  // It deals shapes and colours in turn, which looks as dealing them at random does.
  options.ignore('reduceDuplicates', 'number');
  return dot;
}
