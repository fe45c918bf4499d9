import { useFrame, useThree } from '@react-three/fiber';
import { createContext, createElement, type ReactElement, type ReactNode } from 'react';
import { useContext, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { contentOf } from '../../page/player/changes.js';
import type { Named } from '../../scene/named.js';
import type { Particles, ParticlesOptions } from '../three/index.js';
import { settingsOf } from '../three/settings.js';
import { useLatest } from './latest.js';
import { Lease, sharedLease } from './lease.js';

export interface ParticleWorldProps extends ParticlesOptions {
  children?: ReactNode;
}

const LeaseContext = createContext<Lease | undefined>(undefined);

const keyOf = (named: Named<{ id: number }> | undefined) =>
  contentOf(Object.entries(named ?? {}).map(([name, item]) => [name, item?.id]));

/** Gives the effects inside it a world of their own. Scene settings apply at once, and other changes make a new one. */
export function ParticleWorld(props: ParticleWorldProps): ReactElement {
  const { children, onError, fog, toneMapped, depthTexture, lights, textures, meshes, ...options } = props;
  const scene = useThree((state) => state.scene);
  const invalidate = useThree((state) => state.invalidate);
  const latest = useLatest(onError);
  const report = (error: Error) => (latest.current ?? console.error)(error);
  const lease = useMemo(() => new Lease(scene, { ...options, onError: report }), [scene, contentOf(options)]);
  const particles = useLease(lease, report);

  useLayoutEffect(() => {
    try {
      if (particles) Object.assign(particles, settingsOf(props));
      invalidate();
    } catch (error) {
      report(error as Error);
    }
  }, [particles, fog, toneMapped, depthTexture, lights, keyOf(textures), keyOf(meshes)]);
  return createElement(LeaseContext.Provider, { value: lease }, children);
}

/** The particles of the nearest `<ParticleWorld>`, or else the scene's shared ones. Undefined while they load. */
export function useParticles(): Particles | undefined {
  return useNearestParticles(undefined);
}

/** `onError` gets a failure to load, unless a `<ParticleWorld>` reports it. */
export function useNearestParticles(onError: ParticlesOptions['onError']): Particles | undefined {
  const scene = useThree((state) => state.scene);
  const provided = useContext(LeaseContext);
  return useLease(provided ?? sharedLease(scene), provided ? () => {} : onError);
}

function useLease(lease: Lease, onError: ParticlesOptions['onError']): Particles | undefined {
  const [holder] = useState(() => ({}));
  const [, setLoaded] = useState<Particles>();
  const invalidate = useThree((state) => state.invalidate);
  const latest = useLatest(onError);

  useEffect(() => {
    let held = true;
    lease.hold(holder).then(
      (particles) => held && setLoaded(particles),
      (error: Error) => held && (latest.current ?? console.error)(error),
    );
    return () => {
      held = false;
      lease.release(holder);
    };
  }, [lease]);

  useFrame((_, seconds) => {
    const { particles } = lease;
    if (!particles || !lease.isDrivenBy(holder)) return;
    // For frameloop="demand". Asked first, so that one more frame follows the last particle.
    if (particles.world.playing) invalidate();
    particles.update(Math.max(0, seconds));
  });
  return lease.particles;
}
