import { createStage } from 'sparkfield';
import 'sparkfield/element';
import { confetti, glow, sparkle, trail } from 'sparkfield/presets';
import { explain } from '../shared/failure.js';
import { startCards } from './cards.js';
import { find } from './find.js';
import { startStory } from './story.js';

const colors = ['var(--brand)', 'var(--accent)'];

/**
 * Keeps something in step with a checkbox. After Back, the browser puts the visitor's choice back late, and with no event.
 * @param {HTMLInputElement} box
 * @param {() => void} apply
 */
function follow(box, apply) {
  box.onchange = apply;
  addEventListener('pageshow', () => setTimeout(apply));
  apply();
}

/** @param {unknown} error */
function report(error) {
  Object.assign(find('#failure'), { hidden: false, textContent: explain(error) });
}

function startTheme() {
  const dark = /** @type {HTMLInputElement} */ (find('#dark'));
  dark.checked = matchMedia('(prefers-color-scheme: dark)').matches;
  follow(dark, () => (document.documentElement.dataset.theme = dark.checked ? 'dark' : 'light'));
}

async function startFront() {
  const stage = await createStage(document.body, { layer: 'front' });
  const button = find('#celebrate');
  stage.play(glow, { on: button, params: { color: 'var(--brand)', tail: 'var(--accent)' } });
  button.onclick = () => stage.play(confetti, { position: stage.toWorld(button), params: { colors } });

  /** @type {import('sparkfield').Play | undefined} */
  let stars;
  document.addEventListener('selectionchange', () => {
    stars?.stop();
    const selection = getSelection();
    if (selection && !selection.isCollapsed) stars = stage.play(sparkle, { on: selection.getRangeAt(0) });
  });

  /** @type {import('sparkfield').Play | undefined} */
  let wand;
  const wanted = /** @type {HTMLInputElement} */ (find('#trail'));
  follow(wanted, () => {
    wand?.stop({ fade: 0.4 });
    if (wanted.checked) wand = stage.play(trail, { follow: 'pointer', params: { head: 'var(--brand)' } });
  });
}

function startSnow() {
  const field = /** @type {import('sparkfield/element').SparkFieldElement} */ (find('#winter spark-field'));
  const { colliders } = field;
  find('#shake').onclick = () => {
    field.colliders = [];
    setTimeout(() => (field.colliders = colliders), 1200);
  };
}

function startSaving() {
  const button = find('#save');
  const label = button.textContent;
  const progress = /** @type {HTMLProgressElement} */ (find('progress'));
  /** @type {AbortController | undefined} */
  let work;
  button.onclick = async () => {
    if (work) return work.abort();
    const { signal } = (work = new AbortController());
    [button.textContent, progress.hidden] = ['Cancel', false];
    try {
      const { toGif } = await import('sparkfield/export');
      const onProgress = (/** @type {number} */ share) => (progress.value = share);
      const gif = await toGif(confetti, { width: 400, height: 400, params: { colors }, signal, onProgress });
      Object.assign(document.createElement('a'), {
        href: URL.createObjectURL(gif),
        download: 'confetti.gif',
      }).click();
    } catch (error) {
      if (!signal.aborted) report(error);
    }
    [button.textContent, progress.hidden, work] = [label, true, undefined];
  };
}

function showQuality() {
  const { stage } = /** @type {import('sparkfield/element').SparkFieldElement} */ (find('#backdrop'));
  if (!stage) return;
  find('#ratio').textContent = String(+stage.stats.pixelRatio.toFixed(2));
  find('#density').textContent = String(Math.round(100 * stage.stats.ambientDensity));
}

startTheme();
startSnow();
startSaving();
startCards(report);
startFront().catch(report);
startStory().catch(report);
new IntersectionObserver(showQuality).observe(find('footer'));
