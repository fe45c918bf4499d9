// Where an emitter's particles are born.
import type { Bounds } from 'sparkfield';
import { ownerOf } from '../model/owner.js';
import { ARM, Handles } from './handles.js';
import type { Lens } from './lens.js';
import { arc, box, boxAround, circle, pathOutline } from './outlines.js';
import { ball, block, joined, reach, sketchIn, type Sketch } from './sketch.js';
import type { Part } from './values.js';
import { along, AXES, Frame, radians, scaled, turnedAxes, vectorOf, ZERO, type Vector } from './vectors.js';

const [X, Y, Z] = AXES;

/** What stands for x, y and z in a round shape's `plane`. */
const PLANES: Record<string, Vector[]> = { xy: [X, Z, Y], yz: [Y, X, Z] };

type Sketcher = (lens: Lens, frame: Frame, shape: Part) => Sketch;

/** The handles of both radii lie along `way`, on opposite sides. A hollow has one once it is there. */
function radii(handles: Handles, shape: Part, way: Vector) {
  const inner = shape.number('innerRadius');
  return [
    ...handles.length('radius', shape.number('radius'), way),
    ...(inner.value ? handles.length('inner radius', inner, scaled(way, -1)) : []),
  ];
}

const widest = (handles: Handles) => (handles.shareSeen(X) >= handles.shareSeen(Z) - 0.01 ? X : Z);

const disc: Sketcher = (lens, frame, shape) => {
  const handles = new Handles(lens, frame);
  const [radius, half] = [shape.number('radius').value, shape.number('thickness').value / 2];
  const rims = new Set([radius + half, radius - half, shape.number('innerRadius').value]);
  const lines = [...rims].filter(Boolean).map((rim) => circle(rim, 0, 2, shape.number('arc').value));
  return sketchIn(frame, lines, radii(handles, shape, widest(handles)));
};

const cone: Sketcher = (lens, frame, shape) => {
  const handles = new Handles(lens, frame);
  const [angle, radius, sweep] = [
    shape.number('angle'),
    shape.number('radius').value,
    shape.number('arc').value,
  ];
  const [side, arm] = [widest(handles), ARM * handles.pixelAt()];
  const [out, up] = [radius + arm * Math.sin(radians(angle.value)), arm * Math.cos(radians(angle.value))];
  const [foot, mouth] = [
    circle(radius, 0, 2, sweep),
    arc(scaled(Y, up), scaled(X, out), scaled(Z, out), sweep),
  ];
  const edges = [0, 12, 24, 36, 48].map((i) => [foot[i]!, mouth[i]!]);
  const handle = handles.angle('angle', angle, side, scaled(side, radius), arm);
  return joined(disc(lens, frame, shape), sketchIn(frame, [mouth, ...edges], handle));
};

const fan: Sketcher = (lens, frame, shape) => {
  const handles = new Handles(lens, frame);
  const [angle, radius] = [shape.number('angle'), shape.number('radius').value];
  const arm = radius + ARM * handles.pixelAt();
  const rim = (size: number) => arc(ZERO, scaled(Y, size), scaled(X, size), angle.value, -angle.value);
  return sketchIn(
    frame,
    [rim(radius), rim(shape.number('innerRadius').value), [rim(arm)[0]!, ZERO, rim(arm).at(-1)!]],
    [...radii(handles, shape, Y), ...handles.angle('angle', angle, X, ZERO, arm)],
  );
};

const sketchers: Record<string, Sketcher> = {
  sphere(lens, frame, shape) {
    const inner = shape.number('innerRadius');
    return joined(
      ball(lens, frame, shape.number('radius')),
      inner.value ? reach(lens, frame, 'inner radius', inner, -1) : joined(),
    );
  },
  hemisphere(lens, frame, shape) {
    const handles = new Handles(lens, frame);
    const lines = [shape.number('radius'), shape.number('innerRadius')].flatMap(({ value }) => [
      circle(value, 0, 2),
      circle(value, 0, 1, 180),
      circle(value, 2, 1, 180),
    ]);
    return sketchIn(frame, lines, radii(handles, shape, widest(handles)));
  },
  cone,
  disc,
  ring: disc,
  fan,
  box: (lens, frame, shape) => block(lens, frame, shape.vector('size')),
  line(lens, frame, shape) {
    const length = shape.number('length');
    const ends = [-0.5, 0.5].map((share) => scaled(X, share * length.value));
    return sketchIn(frame, [ends], new Handles(lens, frame).length('length', length, [0.5, 0, 0]));
  },
  points: (_, frame, shape) => sketchIn(frame, boxAround(shape.get('points') as Vector[])),
  path: (_, frame, shape) => sketchIn(frame, pathOutline(ownerOf(shape.path), shape.get('path'))),
  // The preview plays on nothing, which makes the target this box.
  target: (_, frame) => sketchIn(frame, box([4, 1.5, 0])),
};

const SIDES: Record<string, Vector> = { top: Y, bottom: [0, -1, 0], right: X, left: [-1, 0, 0] };

/** It lies along the world's axes, however the shape is turned. */
function viewOutline(origin: Vector, shape: Part, view: Bounds): Sketch {
  const margin = 2 * shape.number('margin').value;
  const size = along(view.size, [margin, margin, shape.number('depth').value]);
  const side = SIDES[String(shape.get('side'))] ?? ZERO;
  const lines = box(
    vectorOf((i) => (side[i] ? 0 : size[i])),
    vectorOf((i) => (side[i] * size[i]) / 2),
  );
  return sketchIn(new Frame(origin), lines);
}

/** The space of a shape, from that of its emitter. */
export const frameOfShape = (emitter: Frame, shape: Part) =>
  emitter.within(shape.vector('offset').value, turnedAxes(shape.vector('rotation').value));

export function sketchShape(lens: Lens, emitter: Frame, shape: Part, view: Bounds): Sketch {
  const type = String(shape.get('type'));
  const home = type === 'view' ? new Frame(view.center, emitter.axes) : emitter;
  const frame = frameOfShape(home, shape).within(ZERO, PLANES[String(shape.get('plane'))]);
  return joined(
    sketchIn(home, [], new Handles(lens, home).place('offset', shape.vector('offset'))),
    type === 'view'
      ? viewOutline(frame.origin, shape, view)
      : (sketchers[type]?.(lens, frame, shape) ?? joined()),
  );
}
