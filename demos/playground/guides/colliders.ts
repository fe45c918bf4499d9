import { ownerOf } from '../model/owner.js';
import { ARM, Handles } from './handles.js';
import type { Lens } from './lens.js';
import { grid, pathOutline } from './outlines.js';
import { ball, block, joined, sketchIn, type Sketch } from './sketch.js';
import type { Part, Value } from './values.js';
import { scaled, unit, ZERO, type Frame, type Vector } from './vectors.js';

function plane(lens: Lens, frame: Frame, normal: Value<Vector>): Sketch {
  const handles = new Handles(lens, frame);
  const way = unit(normal.value);
  const patch = grid(way, (0.4 * lens.width * lens.pixel) / frame.scale);
  return sketchIn(
    frame,
    [...patch, [ZERO, scaled(way, ARM * handles.pixelAt())]],
    handles.direction('normal', normal),
  );
}

/** `space` is that of its effect. */
export function sketchCollider(lens: Lens, space: Frame, collider: Part): Sketch {
  const type = collider.get('type');
  if (type === 'world') return joined();
  if (type === 'path') return sketchIn(space, pathOutline(ownerOf(collider.path), collider.get('path')));
  const center = collider.vector('center');
  const frame = space.within(center.value);
  return joined(
    sketchIn(space, [], new Handles(lens, space).place('center', center)),
    type === 'plane'
      ? plane(lens, frame, collider.vector('normal'))
      : type === 'box'
        ? block(lens, frame, collider.vector('size'))
        : ball(lens, frame, collider.number('radius')),
  );
}
