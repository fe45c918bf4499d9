// What of the format the smaller script-tag file leaves out, beyond the entries that its table lacks.
import type { CheckedEffect, CheckedType } from './checked.js';

function usesOf(look: NonNullable<CheckedType['look']>): Record<string, unknown> {
  const { blend, facing, trail } = look;
  return {
    ...Object.fromEntries(
      ['turn', 'turnRate', 'pivot', 'scroll', 'ramp'].map((name) => [name, name in look]),
    ),
    // A curve, at any depth.
    rotation: /overLife/.test(JSON.stringify(look.rotation)),
    spin: /overLife/.test(JSON.stringify(look.spin)),
    newestBehind: look.newestBehind,
    width: look.width !== 1,
    height: look.height !== 1,
    aspect: typeof look.aspect !== 'number',
    intensity: typeof look.intensity !== 'number',
    stretch: typeof look.stretch !== 'number',
    blend: blend !== 'alpha' && blend !== 'add',
    facing: facing === 'upright' || typeof facing !== 'string',
    'flipbook.smooth': look.flipbook?.smooth,
    'trail.sprite': trail && trail.sprite !== 'glow',
    'trail.tile': trail && 'tile' in trail,
  };
}

/**
 * The path of the first such field.
 * @internal
 */
export function fullOnlyField({ particles }: CheckedEffect): string | undefined {
  for (const [name, { look, edges }] of Object.entries(particles)) {
    if (edges !== 'none') return `particles.${name}.edges`;
    const used = Object.entries(look ? usesOf(look) : {}).find(([, isUsed]) => isUsed);
    if (used) return `particles.${name}.look.${used[0]}`;
  }
  return undefined;
}
