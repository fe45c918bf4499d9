// tsParticles 2 to 4.
import { mentions } from '../detect.js';
import type { Mapping } from '../mapping.js';
import type { Settings } from '../settings.js';
import { isZero } from '../values.js';
import { Cast } from './cast.js';
import { readBackground } from './colors.js';
import { viewOf } from './dot.js';
import { addEmitters } from './emitters.js';
import { readInteractivity } from './interactivity.js';
import { addPopulation } from './population.js';

/** Plugins, whether each is on when it has no `enable`, and what is lost. */
const plugins: [name: string, isOn: boolean, message: string][] = [
  ['polygon', true, 'Particles are not held to the outline of a mask.'],
  ['canvasMask', false, 'Particles do not take the form of a mask.'],
  ['backgroundMask', false, 'Particles do not cut holes in a cover.'],
  ['infection', false, 'Particles do not infect each other.'],
  ['poisson', false, 'Particles are placed at random, and not kept apart.'],
];

const lists = {
  absorbers: 'Absorbers are not carried over.',
  manualParticles: 'Particles that are placed one by one are left out.',
  responsive: 'The effect is the same at every width.',
  themes: 'Themes are not carried over.',
  preset: 'A preset is not part of the file, so its options are missing.',
};

/** These are the business of the page or of the stage, or are not part of the picture. */
const pageSettings = [
  ...[
    'key',
    'sounds',
    'autoPlay',
    'fullScreen',
    'backgroundMode',
    'style',
    'resize',
    'smooth',
    'hdr',
    'motion',
    'preload',
    '$schema',
  ],
  ...[
    'fpsLimit',
    'fps_limit',
    'detectRetina',
    'retina_detect',
    'pauseOnBlur',
    'pauseOnOutsideViewport',
    'defaultThemes',
    'zLayers',
  ],
];

function warnOfTheRest(file: Settings): void {
  for (const [name, isOn, message] of plugins) {
    const plugin = file.at(name);
    if (plugin.given && plugin.enabled(isOn && plugin.at('type').raw !== 'none')) plugin.warn(message);
    plugin.ignore();
  }
  for (const [name, message] of Object.entries(lists))
    if (file.at(name).items().length) file.at(name).warn(message);
  if (!file.at('clear').flag(true)) file.at('clear').warn('The canvas is cleared for each frame.');
  if (!isZero(file.at('delay').range())) file.at('delay').warn('The effect starts at once.');
  if (!isZero(file.at('duration').range()))
    file.at('duration').warn('The effect goes on until it is stopped.');
  file.ignore(...pageSettings);
}

function backgroundOf(background: Settings): string | undefined {
  const image = background.at('image');
  if (image.text() && image.text() !== 'none')
    image.warn('A picture behind the particles is for the page to show.', '');
  background.ignore('position', 'repeat', 'size');
  return readBackground(background.at('color'), background.at('opacity').number(1, 0, 1));
}

/** No file states its version, but 4 moved the colour into `paint`. */
const isModern = (file: Settings) =>
  mentions(file.raw, /^(paint|key|blend)$/) ||
  !(
    file.at('particles').at('color', 'stroke').given || mentions(file.raw, /^(anim|minimumValue|spawnColor)$/)
  );

export const fromTsParticles: Mapping = async (file, { pixel, pictures }) => {
  const interactivity = readInteractivity(file.at('interactivity'));
  const cast = new Cast({ file, pixel, interactivity, isModern: isModern(file) }, pictures);
  await addPopulation(cast, await addEmitters(cast));
  if (!cast.dots.size) file.ignore('particles', 'interactivity', 'trail', 'blend');
  if ([...cast.dots.values()].filter(({ links }) => links?.distance).length > 1) {
    cast.base
      .at('links', 'lineLinked', 'line_linked')
      .warn('Particles link only to those of their own type.');
  }
  warnOfTheRest(file);
  return {
    name: file.at('name').text().slice(0, 200) || undefined,
    view: viewOf(pixel, backgroundOf(file.at('background'))),
    ...cast.finish(),
  };
};
