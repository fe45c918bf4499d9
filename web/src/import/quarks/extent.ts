// About how far particles get, for the effect's view.
import type { View } from '../../effect/types.js';
import { frame } from '../framing.js';
import type { Particle } from './particle.js';
import type { Launch } from './shapes.js';
import { add, lengthOf, times, type Vec } from './space.js';
import { scalarOf } from './values.js';

/** Places that they reach from their emitter, and what lies around each. */
export interface Extent {
  places: Vec[];
  margin: number;
}

const steps = 30;

export function extentOf(type: Particle, { ways, reach }: Launch, life: number, size: number): Extent {
  const { pull, drift, limit, damping, pace, jitter } = type.estimate;
  const [slowest, fastest] = scalarOf(type.system.settings.at('startSpeed')).range;
  const dt = life / steps;
  const places = ways.flatMap((way) => {
    let velocity = times(type.roughly(way), type.spaceScale * (-slowest > fastest ? slowest : fastest));
    let place: Vec = [0, 0, 0];
    return Array.from({ length: steps }, () => {
      velocity = add(velocity, times(pull, dt));
      const excess = Math.max(0, 1 - limit / (lengthOf(velocity) || 1));
      velocity = times(velocity, 1 - excess * (1 - Math.exp(-damping * dt)));
      return (place = add(place, times(add(times(velocity, pace), drift), dt)));
    });
  });
  return { places: [[0, 0, 0], ...places], margin: Math.abs(reach) * type.meanScale + size / 2 + jitter };
}

export function viewOf(extents: Extent[]): View {
  const corners = extents.flatMap(({ places, margin }) =>
    places.flatMap((place) => [-margin, margin].map((by) => add(place, [by, by, by]))),
  );
  const [front, side] = [
    frame(
      corners.map(([x, y]) => [x, y]),
      0,
    ),
    frame(
      corners.map(([, y, z]) => [z, y]),
      0,
    ),
  ];
  return {
    center: [front.center![0], front.center![1], side.center![0]],
    size: [front.size[0], front.size[1], side.size[0]],
  };
}
