// `play.emit`.
import { checkNumber, checkObject, isOptions, refuse } from '../check.js';
import { BIRTHS } from '../effect/limits.js';
import { SparkfieldError } from '../errors.js';
import { entriesOf } from '../host-values.js';
import type { PlayOwner, PlayRecord } from './play.js';
import { asQuaternion, checkTurn, turnFields } from './turns.js';
import type { EmitOptions } from './types.js';
import { checkColor, checkPlace, colorReader, packColor, unknownName } from './wire.js';

export interface EmitVariable {
  readonly name: string;
  /** 4 for a colour. */
  readonly size: number;
}

const fields = ['position', 'velocity', ...turnFields, 'color', 'variables'];

function numbersFor({ name, size }: EmitVariable, given: unknown, scope: Element | undefined): number[] {
  const path = `variables.${name}`;
  const entries = size === 1 ? [given] : entriesOf(given);
  if (size === 4 && !Array.isArray(entries)) return checkColor(given, path, colorReader(scope));
  if (!Array.isArray(entries) || entries.length !== size) refuse(path, `${size} numbers`, given);
  return [0, 1, 2, 3].map((k) => (k < size ? checkNumber(entries[k], path, -BIRTHS, BIRTHS) : 0));
}

/** Types may differ in the size of a variable, so a value goes to those that it fits. */
function wireVariables(given: object, known: readonly EmitVariable[], scope: Element | undefined) {
  return Object.entries(checkObject(given, 'variables')).map(([name, value]: [string, unknown]) => {
    const named = known.filter((variable) => variable.name === name);
    if (!named[0])
      throw unknownName(
        `variables.${name}`,
        'variable',
        name,
        known.map(({ name }) => name),
      );
    const size = typeof value === 'number' ? 1 : (entriesOf(value) as unknown[] | undefined)?.length;
    const variable = named.find((other) => other.size === size) ?? named[0];
    return { place: known.indexOf(variable), value: numbersFor(variable, value, scope) };
  });
}

export function emit(
  owner: PlayOwner,
  play: PlayRecord,
  count: number | undefined,
  options: EmitOptions | undefined,
): void {
  if (count !== undefined) checkNumber(count, 'count', 0, BIRTHS);
  const { bridge, theme } = owner;
  // As a callback it gets an index.
  if (!isOptions(options)) {
    if (play.isPlaying) owner.drain(bridge.engine.emit(bridge.change(), play.id, count));
    return;
  }
  const { position, velocity, color, variables = {} } = checkObject(options!, 'options', fields);
  const known = play.effect.emitVariables;
  const [beyond] =
    Object.entries(options!).find(([name, value]) => name !== 'position' && value !== undefined) ?? [];
  if (beyond && !known) {
    const message = `${beyond}: only an effect that waits for emit() takes this. Play it with { pooled: true }, or give its start type a stream with "rate": 0.`;
    throw new SparkfieldError('invalid-argument', message, { path: beyond });
  }
  const turn = checkTurn(options!);
  const wired = {
    position: position === undefined ? position : checkPlace(position, 'position'),
    velocity: velocity === undefined ? velocity : checkPlace(velocity, 'velocity'),
    quaternion: turn && asQuaternion(turn),
    color: color === undefined ? color : packColor(checkColor(color, 'color', colorReader(theme.scope))),
    variables: wireVariables(variables, known ?? [], theme.scope),
  };
  if (play.isPlaying) owner.drain(bridge.engine.emitWith(bridge.change(), play.id, count, wired));
}
