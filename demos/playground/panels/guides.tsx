// Colliders, shapes and neighbours' radii over the picture, with handles to drag.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { guidesOf } from '../guides/guides.js';
import type { Handle } from '../guides/handles.js';
import { Lens, type Pixel } from '../guides/lens.js';
import type { Line } from '../guides/outlines.js';
import { Places } from '../guides/places.js';
import type { Change } from '../guides/values.js';
import { draft } from '../model/draft.js';
import { busy, shown, transport } from '../model/playback.js';
import { player } from '../model/player.js';
import { useSelected } from '../model/selection.js';
import { useStore } from '../model/store.js';

const ARROWS: Record<string, [right: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function pathDataOf(lens: Lens, lines: Line[]): string {
  const pieces = lines.flatMap((line) => line.slice(1).map((to, i) => lens.projectLine(line[i]!, to)));
  const spelled = (pixel: Pixel) => pixel.map((x) => x.toFixed(1)).join(' ');
  return pieces.map((ends) => (ends ? `M${spelled(ends[0])}L${spelled(ends[1])}` : '')).join('');
}

const apply = (change: Change | undefined) => change && draft.edit(change);

interface Drag {
  label: string;
  pointerId: number;
  /** As it was when the drag began, so that rounding does not add up. */
  handle: Handle;
  from: Pixel;
  hasMoved: boolean;
}

export function Guides({ onWheel }: { onWheel: (event: WheelEvent) => void }) {
  const holder = useRef<HTMLDivElement>(null);
  const places = useRef<Places>(null);
  const [drag, setDrag] = useState<Drag>();
  const [, redraw] = useState({});
  const selected = useSelected();
  useStore(shown);
  useLayoutEffect(() => redraw({}), []); // Now it has a size.

  const { screen } = player;
  const { data, locked, good } = draft.value;
  if (!screen || !holder.current || locked || !good) return <div class="guides" ref={holder} />;
  const { stage, world, timeline } = screen;
  const lens = new Lens(stage.camera, holder.current.clientWidth, holder.current.clientHeight);
  // While an edit is replayed, the world is at some other moment.
  if (!places.current || (!drag && !busy.value))
    places.current = new Places(timeline.position, transport.value.playing ? undefined : world);
  const guides = guidesOf(data, selected, lens, places.current, stage.world.view);
  const outlines = guides.map(({ lines }) => pathDataOf(lens, lines));

  function pixelOf({ clientX, clientY }: PointerEvent): Pixel {
    const { left, top } = holder.current!.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function grab(event: PointerEvent, label: string, handle: Handle) {
    if (event.button || drag) return;
    (event.target as HTMLElement).focus();
    // The handle itself may go, as one does that turns end on.
    holder.current!.setPointerCapture(event.pointerId);
    setDrag({ label, pointerId: event.pointerId, handle, from: pixelOf(event), hasMoved: false });
  }

  function move(event: PointerEvent) {
    if (drag?.pointerId !== event.pointerId) return;
    const to = pixelOf(event);
    drag.hasMoved ||= Math.hypot(to[0] - drag.from[0], to[1] - drag.from[1]) > 2;
    if (drag.hasMoved) apply(drag.handle.dragged(drag.from, to));
  }

  function nudge(event: KeyboardEvent, handle: Handle) {
    const [right, up] = ARROWS[event.key] ?? [];
    if (right === undefined || up === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const steps = event.shiftKey ? 10 : 1;
    apply(handle.nudged(right * steps, up * steps));
  }

  return (
    <div
      class="guides"
      ref={holder}
      onWheel={onWheel}
      onPointerMove={move}
      onLostPointerCapture={() => setDrag(undefined)}
    >
      <svg aria-hidden="true">
        <path class="halo" d={outlines.join('')} />
        {guides.map(({ kind }, i) => (
          <path class={kind} d={outlines[i]} />
        ))}
      </svg>
      {guides.flatMap(({ kind, name, handles }) =>
        handles.map((handle) => {
          const [label, [left, top] = []] = [`${name} ${handle.field}`, lens.project(handle.at)];
          const value = [handle.value]
            .flat()
            .map((x) => Number(x.toPrecision(6)))
            .join(', ');
          return (
            left !== undefined && (
              <div
                key={label}
                class={`handle ${kind} ${handle.kind}${label === drag?.label ? ' held' : ''}`}
                style={{ left: `${left}px`, top: `${top}px` }}
                tabIndex={0}
                role="application"
                aria-label={label}
                aria-description={`${value}. The arrow keys change it.`}
                onPointerDown={(event) => grab(event, label, handle)}
                onKeyDown={(event) => nudge(event, handle)}
              >
                <span class={left > lens.width / 2 ? 'leftward' : ''}>
                  {label} <b>{value}</b>
                </span>
              </div>
            )
          );
        }),
      )}
    </div>
  );
}
