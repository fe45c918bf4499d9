import type { Settings } from '../settings.js';
import { clamp } from '../values.js';
import { colorValueOf, readPlainColor } from './colors.js';
import { type Dot, screen } from './dot.js';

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

/** With no colour, a link takes the colour and the opacity of its particles. */
function inkOf(dot: Dot, links: Settings, color: Settings): { color?: string; opacity: number } {
  const opacity = links.at('opacity').number(1, 0);
  const [blinks, agrees] = [links.at('blink').flag(), links.at('consent').flag()];
  const value = colorValueOf(color);
  if (value.raw !== 'random' && value.raw !== 'mid')
    return { color: readPlainColor(color) ?? '#ffffff', opacity: clamp(opacity) };
  if (value.raw === 'random' && (blinks || agrees))
    value.warn('Links take the colours of their particles, and not random ones.');
  value.ignore();
  if (typeof dot.color?.value === 'string') return { color: dot.color.value, opacity: clamp(opacity) };
  const share = opacity / (typeof dot.opacity === 'number' ? dot.opacity : 1);
  if (typeof dot.opacity !== 'number' || share > 1)
    value.warn('Links that take the colours of their particles take their opacity too.');
  return { opacity: clamp(share || 0) };
}

export function addLinks(dot: Dot, links: Settings, grab: Settings | undefined, isModern: boolean): void {
  const isLinked = links.enabled();
  if (!isLinked) links.ignore();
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
  if (links.at('frequency').number(1) < 1) links.at('frequency').warn('Every pair within reach is linked.');
  if (links.at('warp').flag()) links.at('warp').warn('Links do not reach round the edges of the view.');
  if (links.at('triangles').enabled())
    links.at('triangles').warn('The triangles between links are not filled.');
  if (links.at('shadow').enabled() && !isModern) links.at('shadow').warn('Links have no shadows.');
  links.ignore('id', 'triangles', 'shadow');
}
