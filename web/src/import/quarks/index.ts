// three.quarks and babylon.quarks: a scene of three.js, some of whose objects are emitters. Units stay as they are.
import { code, formula } from '../code.js';
import { Draft, mostEmitters } from '../draft.js';
import type { Mapping } from '../mapping.js';
import type { Settings } from '../settings.js';
import { Assets } from './assets.js';
import { Builder } from './builder.js';
import { addEmission } from './emission.js';
import { type Extent, viewOf } from './extent.js';
import { Particle, type System } from './particle.js';
import { add, identity, type Transform, transformOf, within } from './space.js';
import { scalarOf, termAt } from './values.js';

const drawnObjects = /Mesh|Sprite|Points|PointCloud|Line/;

/** These are the scene's business. */
const sceneSettings = [
  'layers',
  'up',
  'userData',
  'matrixAutoUpdate',
  'matrixWorldAutoUpdate',
  'static',
  'frustumCulled',
  'renderOrder',
  'castShadow',
  'receiveShadow',
  'animations',
];

/** What a file's objects come to. */
class Survey {
  readonly systems = new Map<Settings, System>();
  /** A prefab's entries of `animationData`. */
  readonly cues: Settings[] = [];
  /** The objects that are emitters, or have one below them. */
  readonly bearers = new Set<Settings>();

  constructor(private readonly assets: Assets) {}

  visit(node: Settings, outer: Transform): boolean {
    const [kind, settings] = [node.at('type').text(), node.at('ps')];
    const transform = within(outer, transformOf(node));
    this.assets.add('nodes', node);
    for (const cue of node.at('animationData').items()) this.cues.push(cue);
    if (settings.given) {
      const name = node.at('name').text().slice(0, 40).normalize().slice(0, 40).trim() || 'system';
      const [duration, loops] = [settings.at('duration').number(1, 1e-3), settings.at('looping').flag(true)];
      this.systems.set(node, {
        name,
        node,
        settings,
        transform,
        duration,
        loops,
        isLocal: !settings.at('worldSpace').flag(),
      });
      settings.ignore('version', 'autoDestroy', 'layers', 'rendererEmitterSettings');
    } else if (drawnObjects.test(kind) && node.at('visible').flag(true)) {
      node.at('type').warn('This object is not a particle system, and is not drawn.');
    }
    const own = new Set(['ps', 'children', 'animationData']);
    node.ignore('name', 'visible', ...sceneSettings);
    if (!settings.given) for (const key of node.keys) if (!own.has(key)) node.ignore(key);
    const bears =
      node
        .at('children')
        .items()
        .filter((child) => this.visit(child, transform)).length > 0 || settings.given;
    if (bears) this.bearers.add(node);
    return bears;
  }
}

/** More emitters than a type can have are shared among unseen types between. */
function startOf(emitters: Draft['emit'], groups: [string, Draft][]): Draft {
  const start = new Draft();
  if (emitters.length <= mostEmitters) return (start.emit.push(...emitters), start);
  for (let at = 0; at < emitters.length; at += mostEmitters) {
    const group = startOf(emitters.slice(at, at + mostEmitters), groups);
    group.fields.space = 'local';
    start.emit.push({ particle: `group${groups.push([`group${groups.length + 1}`, group])}`, count: 1 });
  }
  return start;
}

export const fromQuarks: Mapping = async (file, { pictures }) => {
  const assets = new Assets(file, pictures);
  const root = file.at('object').given ? file.at('object') : file;
  const survey = new Survey(assets);
  survey.visit(root, identity);
  file.ignore('metadata', 'animations', 'shapes', 'skeletons', 'nodes');

  const windows = new Map<Settings, Settings>();
  let end = 0;
  for (const cue of survey.cues) {
    const target = assets.find('nodes', cue.at('targetUUID'));
    if (target && cue.at('type').text() === 'ps' && !windows.has(target)) windows.set(target, cue);
    else if (target && survey.bearers.has(target)) cue.warn('This animation is not carried over.');
    const length = cue.at('duration').number(0, 0) || (target && survey.systems.get(target)?.duration) || 0;
    end = Math.max(end, cue.at('startTime').number(0, 0) + length);
    cue.ignore();
  }

  const builder = new Builder(assets, survey.systems);
  const [emitters, extents]: [Draft['emit'], Extent[]] = [[], []];
  const subEmitters = new Set(
    [...survey.systems.values()].flatMap(({ settings }) =>
      settings
        .at('behaviors')
        .items()
        .map((behavior) => assets.find('nodes', behavior.at('subParticleSystem'))),
    ),
  );
  for (const [node, system] of survey.systems) {
    const { settings, transform, duration, loops } = system;
    const prewarms = settings.at('prewarm').flag() && loops;
    if (settings.at('onlyUsedByOther').flag() || subEmitters.has(node)) {
      settings.ignore(...(subEmitters.has(node) ? ['startDelay'] : []));
      continue;
    }
    if (prewarms)
      settings
        .at('prewarm')
        .warn(`An effect starts empty, unless it is played with a prewarm of ${duration}.`);
    const target = await builder.particleOf(new Particle(system, transform.axes));
    const [emitter, window] = [new Draft(), windows.get(node)];
    emitter.fields.space = 'local';
    emitter.fields.life = window && (window.at('duration').number(0, 0) || duration);
    // A prefab clears its systems when the last of its animations ends.
    if (window) target.type.deaths.push(code`time > ${end}`);
    addEmission(emitter, target);
    const delay =
      window?.at('startTime').number(0, 0) ?? formula(termAt(scalarOf(settings.at('startDelay')), () => 0));
    const shape = { type: 'sphere', offset: transform.origin } as const;
    emitters.push({ particle: builder.add(system, 'emitter', emitter), count: 1, delay, shape });
    extents.push({
      ...target.extent,
      places: target.extent.places.map((place) => add(place, transform.origin)),
    });
  }
  if (!emitters.length)
    root.at('type').warn('No system of the file emits by itself, so the effect is empty.');

  const groups: [string, Draft][] = [];
  const unseen: [string, Draft][] = [['scene', startOf(emitters, groups)], ...groups];
  return {
    name: root.at('name').text().slice(0, 200) || undefined,
    view: viewOf(extents),
    images: assets.images,
    start: 'scene',
    particles: Object.fromEntries([
      ...unseen.map(([name, type]) => [name, type.finish()] as const),
      ...builder.finish(),
    ]),
  };
};
