// Reads `interactivity`: which modes are on, and those of them that act on a particle.
import { quote } from '../../effect/problems.js';
import { type Code, code, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { meanOf } from '../values.js';
import { painted, readColor } from './colors.js';
import type { Dot } from './dot.js';
import { easingOf } from './easings.js';
import { clickOf, hover, lastClick } from './gestures.js';
import {
  addBlast,
  addBumper,
  addDrag,
  addParallax,
  addShove,
  nearness,
  type Shove,
  swelling,
  toward,
} from './pointer.js';

/** The options of each mode that an event sets off. */
export type Modes = Map<string, Settings>;

export interface Interactivity {
  onHover: Modes;
  onClick: Modes;
}

const known = {
  onHover: [
    'repulse',
    'attract',
    'bubble',
    'grab',
    'slow',
    'destroy',
    'parallax',
    'trail',
    'bounce',
    'connect',
    'particle',
  ],
  onClick: [
    'push',
    'remove',
    'repulse',
    'attract',
    'bubble',
    'emitters',
    'absorbers',
    'trail',
    'pop',
    'drag',
    'pause',
    'cannon',
  ],
};

/** A stage listens to the whole window, as the engines do only when `detectsOn` says so. */
export function checkDetection(setting: Settings, fallback: string, isInteractive: boolean): void {
  if (setting.text(fallback) !== 'window' && isInteractive)
    setting.warn('The pointer is heard through whatever lies over the canvas, as with "window".');
}

export function readInteractivity(setting: Settings): Interactivity {
  const [events, modes] = [setting.at('events'), setting.at('modes')];
  const [onHover, onClick] = (['onHover', 'onClick'] as const).map((name) => {
    const event = events.at(name, name.toLowerCase());
    const found: Modes = new Map();
    // Before version 4, parallax had a switch of its own.
    const parallax = event.at('parallax');
    if (parallax.enabled()) found.set('parallax', parallax);
    for (const item of event.enabled() ? event.at('mode').items() : []) {
      const mode = item.text().replace(/^(emitter|absorber)$/, '$1s');
      if (known[name].includes(mode)) found.set(mode, mode === 'pause' ? item : modes.at(mode));
      else if (mode && mode !== 'none') item.warn(`The mode ${quote(mode)} is not carried over.`);
    }
    event.ignore('mode', 'parallax');
    return found;
  }) as [Modes, Modes];
  for (const div of events.at('onDiv', 'ondiv').items()) {
    if (div.enabled()) div.warn("An effect does not answer to a page's elements.");
    div.ignore();
  }
  for (const name of modes.keys) if (!onHover.has(name) && !onClick.has(name)) modes.ignore(name);
  events.ignore('resize');
  checkDetection(setting.at('detectsOn', 'detect_on'), 'window', onHover.size + onClick.size > 0);
  return { onHover, onClick };
}

const distanceOf = (mode: Settings) => mode.at('distance').number(200, 0) || 1e-3;
const durationOf = (mode: Settings) => mode.at('duration').number(0.4, 0) || 1e-3;

function shoveOf(mode: Settings, factor: number, least: number): Shove {
  mode.ignore('duration', 'divs');
  return {
    distance: distanceOf(mode),
    easing: easingOf(mode.at('easing')),
    speed: mode.at('speed').number(1) * mode.at('factor').number(factor),
    least,
    most: mode.at('maxSpeed').number(50, least),
  };
}

/** Each particle gains or loses as much as the largest does, but none passes the goal. */
function bubbled(value: Term, top: number, goal: number, near: Code): Code {
  const changed = sum(value, product(goal - top, near));
  return goal >= top ? code`${changed}` : code`min(${value}, max(${goal}, ${changed}))`;
}

function addBubble(dot: Dot, mode: Settings, isHover: boolean): void {
  const [distance, seconds] = [distanceOf(mode), durationOf(mode)];
  const near = isHover ? nearness(dot, code`near`, hover, distance) : swelling(dot, distance, seconds, false);
  const change = (value: Term, top: number, goal: number) =>
    isHover ? bubbled(value, top, goal, near) : toward(value, goal, near);
  const [size, opacity] = [mode.at('size'), meanOf(mode.at('opacity').range(0, 0))];
  if (size.given) dot.radius = change(dot.radius, dot.topRadius, size.number(0, 0) * dot.pixel);
  if (opacity) dot.opacity = change(dot.hold(code`opacity`, dot.opacity), dot.topOpacity, opacity);
  const color = readColor(mode.at('color'));
  const mixes = mode.at('mix').flag();
  if (color && dot.color) {
    const [own, other] = [dot.color.rgb(dot), color.rgb(dot)];
    dot.color = painted(mixes ? code`mix(${own}, ${other}, ${near})` : code`${near} > 0 ? ${other} : ${own}`);
  }
  mode.ignore('divs', 'speed');
}

/** Where hovering and clicking have the same mode, the engine heeds the hovering. */
export function addInteractions(dot: Dot, { onHover, onClick }: Interactivity): void {
  const [repulse, attract, bubble] = ['repulse', 'attract', 'bubble'].map(
    (name) => onHover.get(name) ?? onClick.get(name),
  );
  if (repulse) {
    const shove = shoveOf(repulse, 100, 0);
    if (onHover.has('repulse')) addShove(dot, hover, 1, shove);
    else addBlast(dot, shove.distance, durationOf(repulse), repulse.at('speed').number(1));
  }
  if (attract)
    addShove(
      dot,
      onHover.has('attract') ? hover : lastClick(dot, dot.pixel, durationOf(attract)),
      -1,
      shoveOf(attract, 1, 1),
    );

  const [slow, destroy, parallax] = ['slow', 'destroy', 'parallax'].map((name) => onHover.get(name));
  const radius = slow?.at('radius').number(200, 0);
  if (slow && radius) {
    const near = nearness(dot, code`slowed`, hover, radius);
    dot.paces.push(code`${near} > 0 ? (1 - ${near}) / ${slow.at('factor').number(3, 1e-3)} : 1`);
  }
  slow?.ignore('factor', 'active');
  // The engine reaches 10 pixels further than it is told.
  if (destroy) dot.deaths.push(code`distance(position, pointer) < ${(distanceOf(destroy) + 10) * dot.pixel}`);
  if (parallax) addParallax(dot, parallax.at('force').number(2, 1e-3), parallax.at('smooth').number(10, 1));
  parallax?.ignore('enable');
  if (onHover.has('bounce')) addBumper(dot, distanceOf(onHover.get('bounce')!));
  if (onClick.has('pop')) {
    const { at, isOn } = clickOf(dot, dot.pixel);
    dot.deaths.push(code`${isOn} && distance(position, ${at}) < ${dot.radius}`);
  }
  const drag = onClick.get('drag');
  const momentum = drag?.at('momentumFactor').number(0.03);
  if (drag) addDrag(dot, drag.at('preserveMomentum').flag() ? momentum : undefined);
  if (bubble) addBubble(dot, bubble, onHover.has('bubble'));
}
