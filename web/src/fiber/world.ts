import { useFrame, useThree } from '@react-three/fiber';
import { createContext, createElement, type ReactElement, type ReactNode } from 'react';
import { useContext, useEffect, useMemo, useState } from 'react';
import { contentOf } from '../player/changes.js';
import type { Particles, ParticlesOptions } from '../three/index.js';
import { useLatest } from './latest.js';
import { Lease, sharedLease } from './lease.js';

export interface ParticleWorldProps extends ParticlesOptions {
  children?: ReactNode;
}

const LeaseContext = createContext<Lease | undefined>(undefined);

/** Gives the effects inside it a world of their own, with these options. A change of options makes a new one. */
export function ParticleWorld({ children, onError, ...options }: ParticleWorldProps): ReactElement {
  const scene = useThree((state) => state.scene);
  const latest = useLatest(onError);
  const lease = useMemo(
    () => new Lease(scene, { ...options, onError: (error) => (latest.current ?? console.error)(error) }),
    [scene, contentOf(options)],
  );
  useLease(lease, lease.options.onError);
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
