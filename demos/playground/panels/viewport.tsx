import { useEffect, useRef } from 'preact/hooks';
import { IconButton } from '../controls/icons.js';
import { draft } from '../model/draft.js';
import { withField } from '../model/json.js';
import { listenToPinch } from '../model/pinch.js';
import { setTransport, shown, transport } from '../model/playback.js';
import { player } from '../model/player.js';
import { backgroundOf, preview, setPreview } from '../model/preview.js';
import { tell, useStore } from '../model/store.js';
import { viewAround } from '../model/view.js';
import { Guides } from './guides.js';
import { Notices } from './notices.js';
import { Toast } from './toast.js';
import { Transport } from './transport.js';

function Readout() {
  const { count, stepTime, dropped } = useStore(shown);
  return (
    <p class="readout">
      <b class="total">{count.toLocaleString('en')}</b> particles <b>{stepTime.toFixed(2)}</b> ms a step
      {dropped > 0 && <span class="full">world full: {dropped.toLocaleString('en')} births dropped</span>}
    </p>
  );
}

interface SwitchProps {
  title: string;
  on: unknown;
  onChange: (on: boolean) => void;
  children: string;
}

const Switch = ({ title, on, onChange, children }: SwitchProps) => (
  <button class="quiet" title={title} aria-pressed={!!on} onClick={() => onChange(!on)}>
    {children}
  </button>
);

const SWITCHES = [
  ['guides', 'Guides', 'Show colliders, shapes and neighbour radii, with handles to drag'],
  ['scene', 'Scene', 'Stand it in a lit scene with a floor, as in a game'],
  ['light', 'Light', 'Show it on a light page'],
  ['bloom', 'Bloom', 'Let bright particles glow'],
  ['gpu', 'GPU', 'Step each type that can be on the GPU'],
] as const;

function SweepSwitch() {
  const { moving } = useStore(transport);
  return (
    <Switch
      title="Move the effect to and fro, as a pointer would"
      on={moving}
      onChange={(moving) => setTransport({ moving })}
    >
      Sweep
    </Switch>
  );
}

function fitView(): void {
  const view = viewAround(player.samplePositions());
  if (view)
    draft.edit((effect) => ({
      ...effect,
      view: withField({ ...effect.view, ...view }, 'pixelsPerUnit', undefined),
    }));
  else tell('No visible particles have been born yet.');
}

function point(event: PointerEvent): void {
  player.pointer = event;
  if (event.buttons) player.wake(); // The stage turns its own camera.
}

export function Viewport() {
  const holder = useRef<HTMLDivElement>(null);
  const settings = useStore(preview);
  useEffect(() => {
    player.start(holder.current!);
    listenToPinch(holder.current!);
  }, []);

  function moveCamera(event: Event, yaw: number, pitch: number, zoom: number) {
    event.preventDefault();
    player.screen?.moveCamera(yaw, pitch, zoom);
    player.wake();
  }

  const zoom = (event: WheelEvent) =>
    moveCamera(event, 0, 0, Math.max(-0.2, Math.min(0.2, event.deltaY / 600)));

  const KEYS: Record<string, [yaw: number, pitch: number, zoom: number]> = {
    ArrowLeft: [5, 0, 0],
    ArrowRight: [-5, 0, 0],
    ArrowUp: [0, 5, 0],
    ArrowDown: [0, -5, 0],
    '+': [0, 0, -0.1],
    '=': [0, 0, -0.1],
    '-': [0, 0, 0.1],
  };

  return (
    <main class="viewport">
      <div class="scene" style={{ background: backgroundOf(settings) }}>
        <div
          class="stage"
          ref={holder}
          tabIndex={0}
          role="application"
          aria-label="Preview. Arrow keys orbit, plus and minus zoom, space plays or pauses."
          onPointerMove={point}
          onPointerDown={point}
          onPointerUp={point}
          onPointerLeave={() => (player.pointer = undefined)}
          onWheel={zoom}
          onKeyDown={(event) =>
            !event.ctrlKey && !event.metaKey && KEYS[event.key] && moveCamera(event, ...KEYS[event.key]!)
          }
        />
        {settings.guides && <Guides onWheel={zoom} />}
        <div class="overlay">
          <div class="view-options">
            {SWITCHES.map(([key, label, title]) => (
              <Switch title={title} on={settings[key]} onChange={(on) => setPreview({ [key]: on })}>
                {label}
              </Switch>
            ))}
            <SweepSwitch />
            <span class="divider" />
            <button class="quiet" title="Set the effect's view to hold all that has played" onClick={fitView}>
              Fit view
            </button>
            <IconButton
              icon="camera"
              label="Reset camera"
              onClick={() => (player.screen?.resetCamera(), player.wake())}
            />
          </div>
          <Readout />
        </div>
        <div class="messages">
          <Toast />
          <Notices />
        </div>
      </div>
      <Transport />
    </main>
  );
}
