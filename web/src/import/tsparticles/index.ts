// tsParticles 2 to 4.
import { type Code, code, formula, type Term } from '../code.js';
import { mentions } from '../detect.js';
import { Draft } from '../draft.js';
import type { Context, Mapping } from '../mapping.js';
import type { Settings } from '../settings.js';
import { isZero } from '../values.js';
import { addAbsorbers } from './absorbers.js';
import { Cast } from './cast.js';
import { codeOfHex, readBackground } from './colors.js';
import { viewOf } from './dot.js';
import { addEmitters } from './emitters.js';
import { readInteractivity } from './interactivity.js';
import { addPopulation } from './population.js';
import { withPresets } from './presets.js';
import { readMask } from './read-mask.js';
import { Scene } from './scene.js';
import { smearOf } from './trails.js';
import { followsColorScheme, type Variant, variantsOf } from './variants.js';
import { settleVersion, type Version } from './version.js';

/** These are the business of the page or of the stage, or are not part of the picture. */
const pageSettings = [
  ...[
    'key',
    'name',
    '$schema',
    'sounds',
    'preload',
    'autoPlay',
    'motion',
    'pauseOnBlur',
    'pauseOnOutsideViewport',
  ],
  ...['fullScreen', 'backgroundMode', 'style', 'resize', 'smooth', 'hdr', 'fpsLimit', 'fps_limit'],
  ...['detectRetina', 'retina_detect', 'defaultThemes', 'zLayers'],
];

function warnOfTheRest(file: Settings): void {
  const cover = file.at('backgroundMask');
  if (cover.enabled()) cover.warn('Particles do not cut holes in a cover.');
  if (!file.at('clear').flag(true)) file.at('clear').warn('The canvas is cleared for each frame.');
  if (!isZero(file.at('delay').range())) file.at('delay').warn('The effect starts at once.');
  if (!isZero(file.at('duration').range()))
    file.at('duration').warn('The effect goes on until it is stopped.');
  file.ignore('backgroundMask', ...pageSettings);
}

function backgroundOf(file: Settings): string | undefined {
  const background = file.at('background');
  const fill = smearOf(file)?.at('fill').over(smearOf(file)!.at('fillColor').shortFor('color'));
  for (const image of [background.at('image'), fill?.at('image')]) {
    if (image?.text() && image.text() !== 'none')
      image.warn('A picture behind the particles is for the page to show.', '');
  }
  background.ignore('position', 'repeat', 'size');
  const own = readBackground(background.at('color'), background.at('opacity').number(1, 0, 1));
  // A smeared canvas soon has the colour that it is smeared with.
  return (fill && readBackground(fill.at('color'))) ?? own;
}

/** An effect has one background, so a sprite as large as the view shows those of the other variants. */
function addBackdrop(scene: Scene, variants: Variant[], backgrounds: (string | undefined)[]): void {
  const others = variants.flatMap(({ condition }, i): [Code, string][] =>
    backgrounds[i] && backgrounds[i] !== backgrounds[0] ? [[condition!, backgrounds[i]]] : [],
  );
  if (!others.length) return;
  const backdrop = new Draft();
  const color = others.reduce<Term>(
    (rest, [condition, hex]) => code`${condition} ? ${codeOfHex(hex)} : ${rest}`,
    code`rgb(0, 0, 0, 0)`,
  );
  backdrop.step.push(code`position = viewCenter`);
  Object.assign(backdrop.look, {
    sprite: 'square',
    size: formula(code`length(viewSize)`),
    color: formula(color),
  });
  const isNeeded = others.map(([condition]) => condition).reduce((a, b) => code`${a} || ${b}`);
  scene.start.emit.push({
    particle: scene.add('backdrop', backdrop)[0],
    keep: formula(code`${isNeeded} ? 1 : 0`),
  });
}

async function addVariant(scene: Scene, file: Settings, version: Version, context: Context): Promise<void> {
  const base = file.at('particles');
  scene.params.offer('count', base.at('number').at('value').number(0, 0));
  if (base.at('move').at('enable').flag())
    scene.params.offer('speed', base.at('move').at('speed').range(2)[1]);
  const interactivity = readInteractivity(file.at('interactivity'));
  const mask = await readMask(file, scene, context.pictures);
  const absorbers = addAbsorbers(scene, file, interactivity, version.isModern);
  const hasRepulsion = mentions(file.raw, /^repulse$/, /^enabled$/);
  const cast = new Cast(
    scene,
    { file, ...version, interactivity, mask, absorbers, hasRepulsion },
    context.pictures,
  );
  await addPopulation(cast, await addEmitters(cast));
  if (!cast.dots.size) file.ignore('particles', 'interactivity', 'trail', 'blend', 'infection');
  if ([...cast.dots].filter(({ links }) => links?.distance).length > 1)
    base.at('links', 'lineLinked', 'line_linked').warn('Particles link only to those of their own type.');
  warnOfTheRest(file);
}

export const fromTsParticles: Mapping = async (own, context) => {
  const version = settleVersion(own, context.tsParticlesVersion);
  const scene = new Scene(context.pixel);
  const variants = variantsOf(withPresets(own), scene.params, context);
  const backgrounds = variants.map(({ file }) => backgroundOf(file));
  addBackdrop(scene, variants, backgrounds);
  for (const { file, condition } of variants) {
    scene.condition = condition;
    await addVariant(scene, file, version, context);
  }
  return {
    name: own.at('name').text().slice(0, 200) || undefined,
    view: viewOf(context.pixel, backgrounds[0]),
    followsColorScheme: followsColorScheme(own),
    ...scene.finish(own.at('particles')),
  };
};
