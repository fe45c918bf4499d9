import { type ThreeElements, useThree } from '@react-three/fiber';
import { createElement, type ReactElement, type RefObject, useEffect, useMemo, useRef } from 'react';
import type { Group, Object3D } from 'three';
import type { Effect } from '../../effect/index.js';
import { contentOf, withDefaults } from '../../page/player/changes.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Params, Play, PlayOptions } from '../../world/index.js';
import type { ParticlesPlayOptions, PlayLayers } from '../three/index.js';
import { useLatest } from './latest.js';
import { useNearestParticles } from './world.js';

export interface ParticleEffectProps<Version extends number = 1>
  extends
    Pick<ThreeElements['group'], 'position' | 'rotation' | 'quaternion' | 'scale'>,
    Pick<
      PlayOptions,
      'params' | 'prewarm' | 'paused' | 'timeScale' | 'visible' | 'opacity' | 'seed' | 'pooled' | 'lod'
    >,
    Pick<PlayLayers, 'renderOrder'> {
  /** As on a mesh: the number of one layer, or a `Layers`. A list names several. */
  layers?: PlayLayers['layers'] | number;
  /** What its `mesh` shapes emit from: an object, a ref to one, or a geometry. Another starts it afresh. */
  mesh?: ParticlesPlayOptions['mesh'] | RefObject<Object3D | null> | null;
  /** Compared by content, so it may be written inline. Another effect starts afresh. */
  effect: EffectInput<Version>;
  /** Runs each time an effect starts. */
  onReady?: (play: Play) => void;
  /** Runs when the effect's last particle is gone, but not when it is replaced or unmounted. */
  onFinished?: () => void;
  /** Gets any failure. Default: the console. */
  onError?: (error: Error) => void;
}

/** Plays an effect where it stands in the scene, and follows its parent. Unmounting removes its particles. */
export function ParticleEffect<Version extends number = 1>(
  props: ParticleEffectProps<Version>,
): ReactElement {
  const { position, rotation, quaternion, scale, prewarm, renderOrder, seed, pooled, lod, mesh } = props;
  const layers = typeof props.layers === 'number' ? [props.layers] : props.layers;
  const { params = {}, paused = false, timeScale = 1, visible = true, opacity = 1 } = props;
  const effect = props.effect as Effect;
  const particles = useNearestParticles(props.onError);
  const invalidate = useThree((state) => state.invalidate);
  const anchor = useRef<Group>(null);
  const playing = useRef<{ play: Play; params: Params }>(undefined);
  const latest = useLatest({
    props,
    params,
    layering: { layers, renderOrder },
    controls: { paused, timeScale, visible, opacity, lod },
  });
  const report = (error: unknown) => (latest.current.props.onError ?? console.error)(error);

  const effectKey = useMemo(() => contentOf(effect), [effect]);
  useEffect(() => {
    // An object that is kept in state is null at first.
    if (!particles || mesh === null) return;
    let wanted = true;
    const start = async () => {
      await particles.world.load(effect);
      if (!wanted) return;
      const { props, params, layering, controls } = latest.current;
      const play = particles.play(effect, {
        ...controls,
        ...layering,
        params,
        prewarm,
        seed,
        pooled,
        mesh: (mesh && 'current' in mesh ? mesh.current : mesh) ?? undefined,
        parent: anchor.current!,
      });
      playing.current = { play, params };
      void play.finished.then(() => wanted && latest.current.props.onFinished?.());
      invalidate();
      props.onReady?.(play);
    };
    start().catch((error) => wanted && report(error));
    return () => {
      wanted = false;
      playing.current?.play.clear();
      playing.current = undefined;
      invalidate();
    };
  }, [particles, effectKey, prewarm, seed, pooled, mesh]);

  useEffect(() => {
    const now = playing.current;
    if (!now) return;
    try {
      Object.assign(now.play, latest.current.controls).set(withDefaults(effect, params, now.params));
      now.params = params;
      particles!.setLayers(now.play, latest.current.layering);
      invalidate();
    } catch (error) {
      report(error);
    }
  }, [
    contentOf(params),
    paused,
    timeScale,
    visible,
    opacity,
    contentOf(lod),
    contentOf(layers),
    renderOrder,
  ]);

  const placed = Object.entries({ position, rotation, quaternion, scale }).filter(
    ([, value]) => value !== undefined,
  );
  return createElement('group', { ...Object.fromEntries(placed), ref: anchor });
}
