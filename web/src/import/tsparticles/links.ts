import type { ColorValue, Links, LinkTriangles } from '../../effect/types.js';
import { code, formula } from '../code.js';
import type { Settings } from '../settings.js';
import { clamp, meanOf } from '../values.js';
import { colorValueOf, painted, readPlainColor, white } from './colors.js';
import { type Dot, screen } from './dot.js';
import type { Modes } from './interactivity.js';

/** The most links that a particle can have. */
export const mostLinks = 64;

/** Warns where `count` particles on a screen would each have more links than that. */
export function checkCrowding(links: Settings, dot: Dot, count: number): void {
  const { distance } = dot.links ?? {};
  const share =
    typeof distance === 'number' ? (Math.PI * (distance / dot.pixel) ** 2) / (screen[0] * screen[1]) : 0;
  if (count * Math.min(1, share) > mostLinks)
    links.at('distance').warn(`A particle has at most ${mostLinks} links.`);
}

/** A parameter, where there is room for one. */
export function linkColorOf(dot: Dot, color: Settings): ColorValue {
  const hex = readPlainColor(color) ?? '#ffffff';
  const param = dot.params.color(code`linkColor`, hex);
  return param ? { param } : hex;
}

/** With no colour, a link takes the colour and the opacity of its particles. */
function inkOf(dot: Dot, links: Settings, color: Settings): { color?: ColorValue; opacity: number } {
  const opacity = clamp(links.at('opacity').number(1, 0));
  const [blinks, agrees] = [links.at('blink').flag(), links.at('consent').flag()];
  const value = colorValueOf(color);
  if (value.raw !== 'random' && value.raw !== 'mid') return { color: linkColorOf(dot, color), opacity };
  if (value.raw === 'random' && (blinks || agrees))
    value.warn('Links take the colours of their particles, and not random ones.');
  value.ignore();
  const own = (dot.color ?? white).rgb(dot);
  if (dot.color) dot.color = painted(own);
  return { color: { formula: own }, opacity };
}

/** The engine joins the particles near the pointer by lines that do not fade. Ours give as much light. */
function connectionsOf(dot: Dot, links: Settings, connect: Settings): Links {
  const [reach, distance] = [connect.at('radius').number(60, 0), connect.at('distance').number(80, 0)];
  const opacity = clamp(
    3 * meanOf(connect.at('links', 'lineLinked', 'line_linked').at('opacity').range(0.5, 0)),
  );
  // Its lines reach across a square, and ours across a disc of the same area.
  const length = (2 / Math.sqrt(Math.PI)) * distance * dot.pixel;
  connect.warn('These lines fade with their length.');
  return {
    distance: formula(code`distance(position, pointer) < ${reach * dot.pixel} ? ${length} : 0`),
    width: links.at('width').number(1, 0) * dot.pixel,
    opacity,
    most: mostLinks,
  };
}

function trianglesOf(triangles: Settings, links: Settings): LinkTriangles {
  if (triangles.at('frequency').number(1) < 1) triangles.at('frequency').warn('Every triangle is filled.');
  // With none of its own, it has the opacity of its lines, which have on average faded to this share.
  const usual = 0.4 * links.at('opacity').number(1, 0);
  return {
    color: readPlainColor(triangles.at('color')),
    opacity: clamp(triangles.at('opacity').number(usual, 0)),
  };
}

export function addLinks(dot: Dot, links: Settings, onHover: Modes, isModern: boolean): void {
  const [grab, connect] = [onHover.get('grab'), onHover.get('connect')];
  const isLinked = links.enabled();
  if (!isLinked) links.ignore();
  if (connect && (isLinked || grab)) connect.warn('These lines are not drawn beside other links.');
  else if (connect) dot.links = connectionsOf(dot, links, connect);
  if (!isLinked && !grab) return;
  const reach = grab?.at('links', 'lineLinked', 'line_linked');
  dot.links = {
    distance: isLinked ? links.at('distance').number(100, 0) * dot.pixel : 0,
    width: links.at('width').number(1, 0) * dot.pixel,
    ...(isLinked && { ...inkOf(dot, links, links.at('color')), most: mostLinks }),
    pointer: reach && {
      distance: grab!.at('distance').number(100, 0) * dot.pixel,
      ...inkOf(dot, reach, reach.at('color').over(links.at('color'))),
    },
  };
  if (!isLinked) return;
  // The particle that the mode `particle` keeps under the pointer is of a type of its own, so these stand for its links.
  if (onHover.has('particle')) dot.links.pointer ??= { distance: dot.links.distance };
  if (links.at('frequency').number(1) < 1) links.at('frequency').warn('Every pair within reach is linked.');
  if (links.at('warp').flag()) links.at('warp').warn('Links do not reach round the edges of the view.');
  if (links.at('triangles').enabled()) dot.links.triangles = trianglesOf(links.at('triangles'), links);
  else links.ignore('triangles');
  if (links.at('shadow').enabled() && !isModern) links.at('shadow').warn('Links have no shadows.');
  links.ignore('id', 'shadow');
}
