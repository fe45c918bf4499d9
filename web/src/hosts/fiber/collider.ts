import { createElement, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Group } from 'three';
import { contentOf } from '../../page/player/changes.js';
import type { AddedCollider, ColliderOptions } from '../../world/index.js';
import { useLatest } from './latest.js';
import { useNearestParticles } from './world.js';

export interface ParticleColliderProps extends Pick<ColliderOptions, 'layers' | 'object'> {
  /** A simple solid, such as `{ type: 'sphere', radius: 1 }`, in place of the triangles of its children. */
  solid?: ColliderOptions;
  /** Runs each time a collider is made. */
  onReady?: (collider: AddedCollider) => void;
  /** Gets any failure. Default: the console. */
  onError?: (error: Error) => void;
  children?: ReactNode;
}

/** Puts its children in the way of particles, as they are when it mounts, and follows its parent. */
export function ParticleCollider(props: ParticleColliderProps): ReactElement {
  const particles = useNearestParticles(props.onError);
  const anchor = useRef<Group>(null);
  const added = useRef<AddedCollider>(undefined);
  const latest = useLatest(props);
  const reporting = (work: () => void) => {
    try {
      work();
    } catch (error) {
      (latest.current.onError ?? console.error)(error);
    }
  };

  useEffect(() => {
    if (!particles) return;
    reporting(() => {
      const { solid, layers, object, onReady } = latest.current;
      const group = anchor.current!;
      // A lone child is most often what moves.
      const parent = group.children.length === 1 ? group.children[0]! : group;
      added.current = solid
        ? particles.addCollider({ layers, object, ...solid, parent })
        : particles.addCollider(parent, { layers, object });
      onReady?.(added.current);
    });
    return () => added.current?.remove();
  }, [particles, contentOf(props.solid), props.object]);

  useEffect(
    () => reporting(() => added.current?.set({ layers: props.layers ?? props.solid?.layers ?? [0] })),
    [contentOf(props.layers)],
  );
  return createElement('group', { ref: anchor }, props.children);
}
