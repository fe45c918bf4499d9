// Pixi's particle emitter: the `behaviors` of version 5, and the older files that its editor saves.
import { Draft } from '../draft.js';
import { frame, spreadBy } from '../framing.js';
import type { Context, Mapping } from '../mapping.js';
import type { Settings } from '../settings.js';
import { isZero, ordered, valueOf } from '../values.js';
import { readBehaviors } from './behaviors.js';
import { easeOf } from './curves.js';
import { readEditorFile } from './editor.js';
import { type Behaviors, pointOf } from './emitter.js';
import { addLook } from './look.js';
import { addMotion } from './motion.js';
import { addSpawn, toUnits } from './spawn.js';
import { addWaves } from './waves.js';

async function effectOf(file: Settings, behaviors: Behaviors, context: Context): ReturnType<Mapping> {
  const { pixel } = context;
  const [emitter, type] = [new Draft(), new Draft()];
  const [short, long] = file.at('lifetime').range(1, 0);
  const life = ordered(Math.max(short, 1e-6), Math.max(long, 1e-6));
  const ease = easeOf(file.at('ease'));
  type.fields.life = valueOf(life);

  const origin = toUnits(pointOf(file.at('pos')), pixel);
  let places = [origin];
  for (const spawn of behaviors.spawns) places = spreadBy(places, addSpawn(spawn, type, pixel));
  places = spreadBy(places, addMotion(type, behaviors, pixel, life[1], ease));
  addWaves(
    file,
    emitter,
    type,
    life,
    isZero(origin) ? undefined : { type: 'sphere', offset: [...origin, 0] },
  );

  if (file.at('addAtBack').flag()) type.look.newestBehind = true;
  const { textures = { names: [], from: file.at('behaviors') } } = behaviors;
  const size = await addLook(type.look, { ...behaviors, textures }, context, life[1], ease);
  // These say when the program starts the emitter. Here `play` does.
  file.ignore('emit', 'autoUpdate');
  return {
    view: frame(places, size / 2),
    start: 'emitter',
    particles: { emitter: emitter.finish(), particle: type.finish() },
  };
}

export const fromPixi: Mapping = (file, context) => effectOf(file, readBehaviors(file), context);

export const fromPixiEditor: Mapping = (file, context) =>
  effectOf(file, readEditorFile(file, context.pictures), context);
