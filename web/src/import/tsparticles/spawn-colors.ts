// The colours that an emitter or the mode `trail` gives its particles, in place of their own.
import { code, draw, product, sum } from '../code.js';
import type { Settings } from '../settings.js';
import { meanOf, scaled } from '../values.js';
import { fromTone, readColor } from './colors.js';
import { channelsOf } from './paint.js';
import type { Role } from './particle.js';
import { gapsOf, quantityOf } from './rates.js';

/** An emitter's colour moves on by a step with each particle that it makes. */
export function spawnColorOf(emitter: Settings, file: Settings, isClicked: boolean): Role['color'] {
  const fill = emitter.at('spawn').at('fill');
  const color = fill.at('color').over(emitter.at('spawnColor', 'spawnFillColor'));
  fill.ignore('enable');
  if (!color.given) return undefined;
  const gap = meanOf(gapsOf(emitter.at('rate').at('delay').range(0.1, 0)));
  // A particle does not know when its emitter was clicked, so it takes any moment of that one's life.
  const lasts = Math.max(1, meanOf(emitter.at('life').at('duration').range(0, 0)) / gap);
  const bursts = isClicked ? draw([0, lasts]) : code`floor(time / ${gap} + 0.5) + random()`;
  const born = product(Math.ceil(meanOf(quantityOf(emitter))), bursts);
  const perStep = file.at('fpsLimit').number(120, 1) / (1000 * gap);
  return (dot, own) => {
    const first = readColor(color, dot.params) ?? own();
    const channels = channelsOf(color.at('animation'));
    if (!channels.filter((channel) => channel.enabled()).length) return first;
    const tone = first.tone(dot).map((start, i) => {
      if (!channels[i]?.enabled()) return start;
      const [unit, top] = i ? [0.01, 1] : [3.6, 360];
      const [low, high] = scaled(channels[i].at('offset').range(), unit);
      const step = meanOf(channels[i].at('speed').range(1)) * perStep * (i ? unit : 1) + (low + high) / 2;
      channels[i].ignore();
      const moved = sum(product(step, born), draw([(low - high) / 2, (high - low) / 2]));
      return code`mod(${sum(start, dot.hold(code`shift`, moved))}, ${top})`;
    });
    return fromTone(tone);
  };
}

/** With `colorCoords`, each of hue, saturation and lightness may follow the place of birth. */
export function placedColorOf(coords: Settings): Role['color'] {
  if (!coords.given) return undefined;
  const place = code`(position - viewCenter).xy / viewSize.xy * vec2(1, -1) + 0.5`;
  return (dot, own) => {
    const tone = own()
      .tone(dot)
      .map((start, i) => {
        const channel = coords.at('hsl'[i]!);
        const [x, y] = [channel.at('weights').at('x').number(), channel.at('weights').at('y').number()];
        if (!(x || y)) return (channel.ignore(), start);
        const [low, high] = scaled(
          channel.at('value').given ? channel.at('value').range() : [0, i ? 100 : 360],
          i ? 0.01 : 1,
        );
        return dot.define(
          dot.fresh(code`placed`),
          code`mix(${low}, ${high}, clamp(dot(${place}, vec2(${x}, ${y})), 0, 1))`,
        );
      });
    return fromTone(tone);
  };
}
