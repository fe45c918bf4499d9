// The loop, buttons and figures of a page in which another library draws.
import { create } from './dom.js';
import { explain } from './failure.js';

const query = new URLSearchParams(location.search);
const slowMotion = 0.2;

/**
 * @typedef {object} Game
 * @property {(seconds: number) => void} update
 * @property {() => void} draw
 * @property {() => Record<string, number>} figures
 */

/** With one of these held, a key is the browser's, as Alt and the left arrow are. @param {KeyboardEvent} event */
export const isForGame = ({ ctrlKey, metaKey, altKey }) => !ctrlKey && !metaKey && !altKey;

/** A button that stays down, which a key presses too. */
function toggle(id, key, on = false) {
  const button = document.getElementById(id);
  const set = (down) => (button.ariaPressed = String((on = down)));
  set(on);
  button.addEventListener('click', (click) => {
    set(!on);
    if (click.detail) button.blur(); // Or Space, which is a game's key, would press it again.
  });
  addEventListener('keydown', (event) => {
    if (event.code === key && !event.repeat && isForGame(event)) set(!on);
    // Whoever has gone back to the game means Space for that.
    if (!/^(Space|Enter|Tab|Shift)/.test(event.code)) button.blur();
  });
  document.getElementById('stage').addEventListener('pointerdown', () => button.blur());
  return () => on;
}

/**
 * `?clock=manual` leaves time to `demo.skip(seconds)`, for tests and pictures.
 * @param {(element: HTMLElement, seed: number | undefined, isPaused: () => boolean) => Promise<Game>} createGame
 */
export async function runGame(createGame) {
  const manual = query.get('clock') === 'manual';
  const still = !manual && matchMedia('(prefers-reduced-motion: reduce)').matches;
  const isPaused = toggle('pause', 'KeyP', still);
  const isSlow = toggle('slow', 'KeyM');
  let game;
  try {
    game = await createGame(
      document.getElementById('stage'),
      query.has('seed') ? +query.get('seed') : undefined,
      isPaused,
    );
  } catch (error) {
    return document.body.append(create('p', { role: 'alert' }, explain(error)));
  }

  const update = (seconds) => isPaused() || game.update(isSlow() ? slowMotion * seconds : seconds);
  function draw() {
    game.draw();
    for (const [id, value] of Object.entries(game.figures())) {
      document.getElementById(id).textContent = value.toLocaleString('en');
    }
  }
  window.demo = {
    game,
    skip(seconds) {
      for (let frame = 0; frame < Math.round(60 * seconds); frame++) update(1 / 60);
      draw();
    },
  };
  addEventListener('resize', draw);
  draw();
  if (manual) return;

  let last;
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    if (!isPaused()) {
      update(Math.min(0.05, (now - (last ?? now)) / 1000));
      draw();
    }
    last = now;
  });
}
