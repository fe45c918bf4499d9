import { useEffect, useMemo, useRef, useState } from 'react';
import type { Effect } from '../../effect/index.js';
import { contentOf, hasSameEntries } from '../player/changes.js';
import { Player, type PlayerSettings } from '../player/index.js';
import type { Stage } from '../../stage/index.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Play } from '../../world/index.js';

export interface SparkFieldOptions extends Omit<PlayerSettings, 'onFrame'> {
  /** Runs each time an effect starts. With no effect, it runs once the stage is there. */
  onReady?: (stage: Stage, play: Play | undefined) => void;
  /** Runs when the effect's last particle is gone, but not when it is replaced or unmounted. */
  onFinished?: () => void;
  /** Runs before each frame's steps, with the seconds since the last frame. Nothing renders again. */
  onFrame?: (seconds: number, stage: Stage, play: Play | undefined) => void;
  /** Gets any failure. Default: the console. */
  onError?: (error: Error) => void;
}

export interface SparkFieldState {
  /** Give it to the element to fill, or to a canvas. */
  ref: (element: Element | null) => void;
  /** Undefined on the server, while loading and after a failure. */
  stage?: Stage | undefined;
  play?: Play | undefined;
  error?: Error | undefined;
}

/**
 * Shows an effect in an element of yours. Effects and options are compared by content, so they may be
 * written inline. With no effect, it gives an empty stage to play on.
 */
export function useSparkField<Version extends number = 1>(
  effect?: EffectInput<Version> | null,
  options: SparkFieldOptions = {},
): SparkFieldState {
  return usePlayer(effect, options, false);
}

/** @param isBare As a `Player` takes it. */
export function usePlayer(
  effect: EffectInput | null | undefined,
  options: SparkFieldOptions,
  isBare: boolean,
): SparkFieldState {
  const { onReady, onFinished, onFrame, onError, follow, on, colliders, ...settings } = options;
  const [element, ref] = useState<Element | null>(null);
  const [state, setState] = useState<Omit<SparkFieldState, 'ref'>>({});
  const player = useRef<Player>(undefined);
  const latest = useRef({ onReady, onFinished, onFrame, onError, effect, settings });
  useEffect(() => {
    latest.current = { onReady, onFinished, onFrame, onError, effect, settings };
  });

  useEffect(() => {
    if (!element) return;
    const made = new Player(
      element,
      (event, error) => {
        const { onReady, onFinished, onError = console.error } = latest.current;
        if (event === 'finished') return onFinished?.();
        if (event !== 'refused') setState({ stage: made.stage, play: made.play, error });
        if (error) onError(error);
        else onReady?.(made.stage!, made.play);
      },
      isBare,
    );
    player.current = made;
    // React writes lone text by emptying its parent, which takes the canvas too.
    const children = new MutationObserver(() => {
      if (!made.stage || element.querySelector('canvas')) return;
      const canvas = made.stage.canvas as HTMLCanvasElement;
      if (canvas !== element && !canvas.parentNode) element.prepend(canvas);
    });
    if (!element.shadowRoot) children.observe(element, { childList: true });
    return () => {
      children.disconnect();
      made.close();
      setState({});
    };
  }, [element]);

  // By content: a failure renders again, and a new but equal object would then fail again without end.
  const effectKey = useMemo(() => contentOf(effect), [effect]);
  const settingsKey = contentOf(settings);
  // An array that is written inline is new in each render.
  const solids = useRef(colliders);
  if (!hasSameEntries(solids.current, colliders)) solids.current = colliders;
  const wantsFrames = !!onFrame;
  useEffect(() => {
    const { effect, settings } = latest.current;
    if (!element) return;
    const current = player.current!;
    const onFrame = wantsFrames
      ? (seconds: number) => latest.current.onFrame?.(seconds, current.stage!, current.play)
      : undefined;
    void current.update(effect as Effect | null | undefined, {
      ...settings,
      follow,
      on,
      colliders: solids.current,
      onFrame,
    });
  }, [element, effectKey, settingsKey, follow, on, solids.current, wantsFrames]);

  return { ref, ...state };
}
