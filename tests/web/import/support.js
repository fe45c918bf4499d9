// Small files in the other engines' formats, and a way to watch what they import as.
import { PNG } from 'pngjs';
import { importEffect } from 'sparkfield/import';
import { open, run } from '../world/support.js';

export function png(width, height, color = [255, 0, 0, 255]) {
  const picture = new PNG({ width, height });
  picture.data.fill(Buffer.from(color));
  return PNG.sync.write(picture);
}

export const pixelsOf = ({ image }) => PNG.sync.read(Buffer.from(image.split(',')[1], 'base64'));

export const pixi = (behaviors, fields) => ({
  lifetime: { min: 2, max: 2 },
  frequency: 0.01,
  maxParticles: 1000,
  pos: { x: 0, y: 0 },
  behaviors: Object.entries(behaviors).map(([type, config]) => ({ type, config })),
  ...fields,
});

/** A fountain in gravity mode, under the keys of a .plist. */
export const design = {
  ...{ maxParticles: 300, duration: -1, particleLifespan: 2, particleLifespanVariance: 0.5, emitterType: 0 },
  ...{ angle: 70, angleVariance: 15, speed: 200, speedVariance: 40, gravityx: 10, gravityy: -120 },
  ...{ startParticleSize: 30, startParticleSizeVariance: 10, finishParticleSize: 5 },
  ...{ rotationStart: 10, rotationEnd: 80, blendFuncSource: 770, blendFuncDestination: 1 },
  ...{ startColorRed: 1, startColorGreen: 0.4, startColorAlpha: 1, startColorVarianceGreen: 0.6 },
  ...{ finishColorBlue: 1, finishColorAlpha: 0.2 },
};

export function plist(fields) {
  const tag = (value) => (typeof value === 'string' ? 'string' : 'real');
  const lines = Object.entries(fields).map(([key, v]) => `<key>${key}</key>\n<${tag(v)}>${v}</${tag(v)}>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0">\n<dict>\n${lines.join('')}</dict>\n</plist>\n`;
}

export function pex(fields) {
  const tags = {};
  for (const [key, value] of Object.entries(fields)) {
    const [, tag, part = 'value'] = /^(.*?)((?<=gravity)[xy]|Red|Green|Blue|Alpha)?$/.exec(key);
    tags[tag] = `${tags[tag] ?? ''} ${part.toLowerCase()}="${value}"`;
  }
  const lines = Object.entries(tags).map(([tag, attributes]) => `<${tag}${attributes}/>\n`);
  return `<particleEmitterConfig>\n${lines.join('')}</particleEmitterConfig>\n`;
}

export const constant = (value) => ({ type: 'ConstantValue', value });

/** A three.quarks emitter of 10 particles a second, which go along z. */
export const emitter = (uuid, ps, fields) => ({
  uuid,
  name: uuid,
  type: 'ParticleEmitter',
  ps: {
    ...{ duration: 1, looping: true, worldSpace: true, shape: { type: 'cone', radius: 0, angle: 0 } },
    ...{ startLife: constant(5), startSpeed: constant(2), emissionOverTime: constant(10), behaviors: [] },
    ...ps,
  },
  ...fields,
});

export const quarks = (children, shelves) => ({ object: { type: 'Group', children }, ...shelves });

/** A unit is a pixel, and the view is 800 by 600. */
export async function started(source, options) {
  const imported = await importEffect(source, { pixelsPerUnit: 1, ...options });
  const world = await open();
  world.view = { size: [800, 600, 0] };
  const play = world.play(imported.effect);
  return { ...imported, world, play, after: (seconds) => run(world, seconds).read() };
}

/** The paths of the warnings, pictures aside. */
export const warned = async (source) =>
  (await importEffect(source)).warnings
    .filter(({ picture }) => picture === undefined)
    .map(({ path }) => path);

export const rangeOf = (numbers) => [Math.min(...numbers), Math.max(...numbers)];
