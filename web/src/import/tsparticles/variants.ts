// Reads `themes` and `responsive`. Each theme at each width is a set of types, shown under its own condition.
import { type Code, code, join } from '../code.js';
import type { Context } from '../mapping.js';
import type { Settings } from '../settings.js';
import { screen } from './dot.js';
import type { Params } from './params.js';

export interface Variant {
  /** The whole file, as it then reads. */
  file: Settings;
  condition?: Code;
}

interface Option {
  overrides?: Settings;
  conditions: Code[];
}

/** Each takes at least one of the start type's emitters. */
const mostVariants = 14;

/** The narrowest entry whose `maxWidth` is above the width holds. That of the usual screen comes first. */
function widthsOf(responsive: Settings, pixel: number): Option[] {
  const entries = responsive.items().map((entry) => {
    if (entry.at('mode').text('canvas') !== 'canvas')
      entry.at('mode').warn("The width is taken to be the canvas's.");
    return { limit: entry.at('maxWidth').number(Infinity, 0), overrides: entry.at('options') };
  });
  const steps = [...entries.sort((a, b) => a.limit - b.limit), { limit: Infinity, overrides: undefined }];
  const widths = steps.flatMap(({ limit, overrides }, i) => {
    const least = steps[i - 1]?.limit ?? 0;
    // Half a pixel keeps a width that is on a limit from being rounded across it.
    const above = least ? [code`viewSize.x >= ${(least - 0.5) * pixel}`] : [];
    const below = isFinite(limit) ? [code`viewSize.x < ${(limit - 0.5) * pixel}`] : [];
    const isUsual = least <= screen[0] && screen[0] < limit;
    return least < limit ? [{ overrides, conditions: [...above, ...below], isUsual }] : [];
  });
  return widths.sort((a, b) => Number(b.isUsual) - Number(a.isUsual));
}

/** The parameter `theme` counts them from 1. The one that it starts in comes first, and stands for any other number. */
function themesOf(setting: Settings, params: Params, scheme: string): Option[] {
  const themes = setting.items().map((theme, i) => {
    const usual = theme.at('default');
    usual.ignore('auto');
    const mode = usual.at('mode').text('any');
    const name = theme.at('name').text().slice(0, 40);
    return { number: i + 1, name, overrides: theme.at('options'), usualIn: usual.at('value').flag() && mode };
  });
  const first =
    themes.find(({ usualIn }) => usualIn === scheme) ?? themes.find(({ usualIn }) => usualIn === 'any');
  const others = themes.filter((theme) => theme !== first).slice(0, mostVariants);
  if (others.length) {
    const names = themes.slice(0, mostVariants).map(({ number, name }) => `${number}: ${name}`);
    const description = `The theme. ${names.join(', ')}.`;
    params.declared.theme = { default: first?.number ?? 0, min: 0, max: themes.length, description };
  }
  return [
    { overrides: first?.overrides, conditions: others.map(({ number }) => code`params.theme != ${number}`) },
    ...others.map(({ overrides, number }) => ({ overrides, conditions: [code`params.theme == ${number}`] })),
  ];
}

/** The engine changes to a default theme by itself only if that has `auto`. */
export const followsColorScheme = (file: Settings) =>
  file
    .at('themes')
    .items()
    .some((theme) => ['value', 'auto'].every((name) => theme.at('default').at(name).flag()));

export function variantsOf(
  file: Settings,
  params: Params,
  { pixel, colorScheme = 'light' }: Context,
): Variant[] {
  const [themes, responsive] = [file.at('themes'), file.at('responsive')];
  const widths = widthsOf(responsive, pixel).slice(0, mostVariants + 1);
  const variants = themesOf(themes, params, colorScheme).flatMap((theme) =>
    widths.map((width) => ({
      file: [width, theme].reduce((base, { overrides }) => overrides?.over(base) ?? base, file),
      condition: join([...theme.conditions, ...width.conditions], ' && ') || undefined,
    })),
  );
  if (variants.length > mostVariants) {
    for (const setting of [themes, responsive].filter(({ given }) => given))
      setting.warn(`Only ${mostVariants} pairs of a theme and a width are carried over.`);
  }
  return variants.slice(0, mostVariants);
}
