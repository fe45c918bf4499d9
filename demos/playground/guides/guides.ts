// The guides of what is selected: its colliders, its reach, and the shapes that it emits from or is born in.
import type { Bounds, Effect } from 'sparkfield';
import type { ParticleType } from '../model/edits.js';
import type { Fields, Path } from '../model/json.js';
import { effectAt, pathTo } from '../model/nesting.js';
import type { Selected } from '../model/selection.js';
import { sketchCollider } from './colliders.js';
import type { Lens } from './lens.js';
import { shapeOf, type Places } from './places.js';
import { sketchShape } from './shapes.js';
import { reach, type Sketch } from './sketch.js';
import { Part } from './values.js';

export interface Guide extends Sketch {
  kind: 'shape' | 'collider' | 'neighbors';
  /** Such as "spark collider 2". */
  name: string;
}

/** Each radius within which a type feels others. */
function reachesOf(root: Effect, path: Path, { neighbors, forces = [] }: ParticleType) {
  const own = neighbors && new Part(root, [...path, 'neighbors'], 'Neighbors', neighbors as Fields);
  const ofFlocks = forces.flatMap((force, i) => {
    if (force.type !== 'flock') return [];
    // With no radius of its own it has that of `neighbors`, or else 1.
    const part = new Part(root, [...path, 'forces', i], 'Force', { ...(!own && { radius: 1 }), ...force });
    const hasSight = !!force.flee?.length || !!force.chase?.length;
    const fields = [...('radius' in part.fields ? ['radius'] : []), ...(hasSight ? ['sight'] : [])];
    return fields.map((field) => ({ name: `force ${i + 1}`, part, field }));
  });
  return [...(own ? [{ name: 'neighbors', part: own, field: 'radius' }] : []), ...ofFlocks];
}

/** With the effect itself selected, those of all its types. */
export function guidesOf(
  root: Effect,
  selected: Selected,
  lens: Lens,
  places: Places,
  view: Bounds,
): Guide[] {
  const { names } = selected;
  const chosen = selected.type ?? selected.include;
  const space = places.ofEffect(root, names);
  return Object.entries(effectAt(root, names)!.particles).flatMap(([name, type]) => {
    const path = [...pathTo(names), 'particles', name];
    const isChosen = chosen === undefined || chosen === name;
    const shapes = (type.emit ?? []).flatMap((emitter, i): Guide[] => {
      if (!isChosen && emitter.particle !== chosen) return [];
      const sketch = sketchShape(
        lens,
        places.ofType(root, names, name),
        shapeOf(root, path, emitter, i),
        view,
      );
      return [{ ...sketch, kind: 'shape', name: `${name} emitter ${i + 1}` }];
    });
    if (!isChosen) return shapes;
    const colliders = (type.colliders ?? []).map((collider, i): Guide => {
      const part = new Part(root, [...path, 'colliders', i], 'Collider', { ...collider });
      return { ...sketchCollider(lens, space, part), kind: 'collider', name: `${name} collider ${i + 1}` };
    });
    const reaches = reachesOf(root, path, type).map(({ name: what, part, field }): Guide => {
      const sketch = reach(lens, places.ofType(root, names, name), field, part.number(field));
      return { ...sketch, kind: 'neighbors', name: `${name} ${what}` };
    });
    return [...shapes, ...colliders, ...reaches];
  });
}
