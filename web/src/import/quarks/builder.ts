// Makes the types of each system: its particle, its sub-emitters' particles, and what emits them.
import { quote } from '../../effect/problems.js';
import type { ParticleType } from '../../effect/types.js';
import { Allowance } from '../allowance.js';
import { code, formula, headed, sum, type Term } from '../code.js';
import { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import type { Assets } from './assets.js';
import { addEmission, addEmitter, lastBirthOf, type Target, telling } from './emission.js';
import { type Extent, extentOf } from './extent.js';
import { addLook, renderModeOf } from './look.js';
import { addInheritance, motions } from './motion.js';
import { forward } from './orientation.js';
import { aim, type Aiming, clock, Particle, type System } from './particle.js';
import { addLaunch } from './shapes.js';
import { identity } from './space.js';
import { changed, scalarOf } from './values.js';

/** Those that the look reads. */
const lookBehaviors =
  /^((Size|Color|Rotation)(OverLife|BySpeed)|(Rotation3D|Frame)OverLife|(Width|Color)OverLength)$/;

const subEmitterModes = ['death', 'birth', 'frame'] as const;

export class Builder {
  readonly #types = new Map<string, { type: Draft; order: number }>();
  readonly #room = new Allowance(240, 'particle types');

  constructor(
    private readonly assets: Assets,
    private readonly systems: Map<Settings, System>,
  ) {}

  /** Gives its name. */
  add({ name, settings }: System, role: string, type: Draft): string {
    this.#room.take(1);
    let unused = `${name} ${role}`;
    for (let n = 2; this.#types.has(unused); n++) unused = `${name} ${n} ${role}`;
    this.#types.set(unused, { type, order: settings.at('renderOrder').number() });
    return unused;
  }

  /** In the order in which they are drawn. */
  finish(): [string, ParticleType][] {
    return [...this.#types]
      .sort(([, a], [, b]) => a.order - b.order)
      .map(([name, { type }]) => [name, type.finish()]);
  }

  /** `line` holds the systems that it descends from. */
  async particleOf(type: Particle, line: System[] = []): Promise<Target & { extent: Extent }> {
    const { system } = type;
    const { settings } = system;
    const particle = this.add(system, 'particle', type);
    const listed = settings
      .at('behaviors')
      .items()
      .map((setting) => [setting.at('type').text(), setting] as const);
    new Allowance(64, 'behaviours in one system').take(listed.length);
    const life = changed(scalarOf(settings.at('startLife'), 5), (seconds) => Math.max(1e-3, seconds));
    type.fields.life = formula(type.atBirth(life));
    if (system.isLocal) type.fields.space = 'local';

    const inheritance = listed.find(([name]) => name === 'InheritVelocity')?.[1];
    if (inheritance && !type.parent) addInheritance(type, inheritance);
    const launch = addLaunch(type, this.assets);
    const ofLook = new Map<string, Settings>();
    for (const [name, setting] of listed) {
      if (Object.hasOwn(motions, name)) motions[name]!(type, setting);
      else if (lookBehaviors.test(name) && !ofLook.has(name)) ofLook.set(name, setting);
      else if (name !== 'EmitSubParticleSystem' && !(setting === inheritance && type.inherits))
        setting.warn(
          `The behaviour ${quote(name)} is not carried over${ofLook.has(name) ? ' a second time' : ''}.`,
        );
    }
    const { size, track } = await addLook(type, ofLook, launch, this.assets);
    if (track) type.emit.push({ ...type.emit.pop()!, particle: this.add(system, 'track', track) });
    if (!system.node.at('visible').flag(true))
      for (const each of [type, track]) Object.assign(each?.look ?? {}, { opacity: 0 });
    // The library does nothing with a behaviour that is for another way of drawing.
    for (const [name, setting] of ofLook) if (/Rotation|Length|Frame/.test(name)) setting.ignore();
    if (type.inherits && type.has(clock))
      inheritance!.warn("A particle cannot both take its emitter's velocity, and start by a curve.");

    const extent = extentOf(type, launch, life.range[1], size);
    for (const [name, setting] of listed) {
      if (name === 'EmitSubParticleSystem')
        extent.margin = Math.max(
          extent.margin,
          await this.#addSubEmitter(type, setting, life.range[0], [...line, system]),
        );
    }
    return { particle, type, extent };
  }

  /** Gives how far its particles get from the parent. */
  async #addSubEmitter(
    parent: Particle,
    setting: Settings,
    shortestLife: number,
    line: System[],
  ): Promise<number> {
    const node = this.assets.find('nodes', setting.at('subParticleSystem'));
    const system = node && this.systems.get(node);
    if (!system || line.includes(system)) {
      setting.warn(system ? 'A system cannot emit itself.' : 'The file does not hold this sub-emitter.');
      return 0;
    }
    const mode = subEmitterModes[Math.round(setting.at('mode').number(2, 0, 2))]!;
    const chance = setting.at('emitProbability').number(1, 0, 1);
    const [aiming, direction] = aimOf(parent, setting.at('useVelocityAsBasis').flag());
    const frame = parent.system.isLocal ? parent.system.transform.axes : identity.axes;
    const target = await this.particleOf(new Particle(system, frame, { aiming }), line);
    const lastBirth = lastBirthOf(target.type);
    if (mode !== 'death' && system.isLocal)
      setting.warn('These particles do not move along with their parent.');
    if (mode === 'frame' && lastBirth)
      setting.warn('Each emission stays where it began, and does not follow the parent.');

    // An unseen particle runs the system where the parent was, from some moment of it on.
    const addCarrier = (trigger: object, from: Term) => {
      const carrier = new Draft();
      const run = {
        from: from && carrier.define(clock, code`speed - 1`),
        aim: direction && carrier.define(aim, code`normalize(velocity)`),
      };
      if (from || direction) carrier.birth.push(code`velocity = vec3(0)`);
      carrier.fields.space = target.type.fields.space;
      addEmission(carrier, target, run);
      const particle = this.add(system, 'emitter', carrier);
      addEmitter(parent, setting, { particle, ...trigger, ...telling({ aim: direction, clock: from }) });
    };
    if (mode === 'death') addCarrier({ on: 'death', count: 1, probability: chance }, 0);
    if (mode === 'frame') addCarrier({ every: 1 / 60, count: 1, probability: chance }, 0);
    if (mode === 'birth') {
      const isOn =
        chance < 1 ? parent.define(parent.fresh(code`emits`), code`random() < ${chance} ? 1 : 0`) : 1;
      addEmission(parent, target, { isOn, aim: direction });
      const probability = formula(code`age < ${lastBirth} ? ${isOn} : 0`);
      if (shortestLife < lastBirth) addCarrier({ on: 'death', count: 1, probability }, code`age`);
    }
    return target.extent.margin + Math.max(...target.extent.places.flat().map(Math.abs));
  }
}

/** How a particle turns what it emits, and the direction that it hands on for that. */
function aimOf(parent: Particle, followsVelocity: boolean): [Aiming?, Term?] {
  const mode = renderModeOf(parent.system.settings);
  if (followsVelocity || mode === 'trail')
    return ['z', sum(code`velocity`, parent.simulated([0, 0, 1e-6], false))];
  if (mode === 'mesh') return ['z', forward];
  if (!parent.look.rotation && !parent.look.spin) return [];
  const turned = headed(code`rotation`);
  return ['x', parent.simulated([code`${turned}.x`, code`${turned}.y`, 0], false)];
}
