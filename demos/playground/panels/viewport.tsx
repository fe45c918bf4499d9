import { useEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../controls/icons.js';
import { draft } from '../model/draft.js';
import { blooming, Player, setTransport, shown, transport, trouble } from '../model/player.js';
import { tell, useStore } from '../model/store.js';
import { viewAround } from '../model/view.js';
import { Notices } from './notices.js';
import { togglePlay, Transport } from './transport.js';

function Readout() {
  const { count, stepTime, dropped } = useStore(shown);
  return (
    <p class="readout">
      <b class="total">{count.toLocaleString('en')}</b> particles <b>{stepTime.toFixed(2)}</b> ms a step
      {dropped > 0 && <span class="full">world full: {dropped.toLocaleString('en')} births dropped</span>}
    </p>
  );
}

function SweepButton() {
  const { moving } = useStore(transport);
  return (
    <button
      class="quiet"
      title="Move the effect to and fro, as a pointer would"
      aria-pressed={moving}
      onClick={() => setTransport({ moving: !moving })}
    >
      Sweep
    </button>
  );
}

function fitView(player: Player): void {
  const view = viewAround(player.samplePositions());
  if (view) draft.edit((effect) => ({ ...effect, view }));
  else tell('No visible particles have been born yet.');
}

export function Viewport() {
  const holder = useRef<HTMLDivElement>(null);
  const [player, setPlayer] = useState<Player>();
  const [isLight, setLight] = useState(false);
  const bloom = useStore(blooming);

  useEffect(() => {
    Player.create(holder.current!).then(setPlayer, (error: Error) => (trouble.value = error.message));
    addEventListener('keydown', (event) => {
      if (event.key !== ' ' || !(event.target as Element).matches('body, .stage, .scrub input')) return;
      event.preventDefault();
      togglePlay();
    });
  }, []);

  function moveCamera(event: Event, yaw: number, pitch: number, zoom: number) {
    if (!player) return;
    event.preventDefault();
    const { camera } = player.stage;
    camera.set({ yaw: camera.yaw + yaw, pitch: Math.max(-90, Math.min(90, camera.pitch + pitch)) });
    if (zoom) camera.distance = Math.max(0.01, Math.min(1e6, camera.distance * Math.exp(zoom)));
    player.wake();
  }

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
      <div class={isLight ? 'scene light' : 'scene'}>
        <div
          class="stage"
          ref={holder}
          tabIndex={0}
          role="application"
          aria-label="Preview. Arrow keys orbit, plus and minus zoom, space plays or pauses."
          onPointerMove={({ buttons }) => buttons && player?.wake()}
          onWheel={(event) => moveCamera(event, 0, 0, Math.max(-0.2, Math.min(0.2, event.deltaY / 600)))}
          onKeyDown={(event) =>
            !event.ctrlKey && !event.metaKey && KEYS[event.key] && moveCamera(event, ...KEYS[event.key]!)
          }
        />
        <Readout />
        <div class="view-options">
          <button
            class="quiet"
            title="Show it on a light page"
            aria-pressed={isLight}
            onClick={() => setLight(!isLight)}
          >
            Light
          </button>
          <button
            class="quiet"
            title="Let bright particles glow. Embed snippets follow this."
            aria-pressed={bloom}
            onClick={() => (blooming.value = !bloom)}
          >
            Bloom
          </button>
          <SweepButton />
          <span class="divider" />
          <button
            class="quiet"
            title="Set the effect's view to hold all that has played"
            onClick={() => player && fitView(player)}
          >
            Fit view
          </button>
          <IconButton icon="camera" label="Reset camera" onClick={() => player?.resetCamera()} />
        </div>
        <Notices />
      </div>
      <Transport />
    </main>
  );
}
