// A worker cannot see the page, so the page tells it the canvas's size and when to rest.
const canvas = document.querySelector('canvas');
const button = document.querySelector('#freeze');
const show = (id, text) => (document.getElementById(id).textContent = text);

const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
const offscreen = canvas.transferControlToOffscreen();
worker.postMessage({ canvas: offscreen }, [offscreen]);

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
let wantsMotion = false;
const isStill = () => reducedMotion.matches && !wantsMotion;
function describePage() {
  document.querySelector('#still').hidden = !isStill();
  button.hidden = isStill();
  worker.postMessage({
    size: [canvas.clientWidth, canvas.clientHeight, devicePixelRatio],
    resting: document.hidden || isStill(),
  });
}
new ResizeObserver(describePage).observe(canvas);
document.addEventListener('visibilitychange', describePage);
reducedMotion.addEventListener('change', describePage);
document.querySelector('#play').addEventListener('click', () => {
  wantsMotion = true;
  describePage();
  button.focus();
});

/** The span of the last freeze, on the clock that both threads share, and the frames drawn in it. */
let freeze;

worker.addEventListener('error', () => show('status', 'The worker did not start.'));
worker.addEventListener('message', ({ data: { error, frames, time } }) => {
  button.disabled = !!error;
  if (error) return show('status', error);
  show('worker-frames', frames);
  if (!freeze || time < freeze.start || time > freeze.end) return;
  show('status', `Frames drawn while the page was frozen: ${++freeze.frames}.`);
});

button.addEventListener('click', () => {
  const start = Date.now();
  freeze = { start, end: start + 2000, frames: 0 };
  show(
    'status',
    'No frame was drawn while the page was frozen. This browser or device is too slow, or paces workers by the page.',
  );
  while (Date.now() < freeze.end);
});

let pageFrames = 0;
requestAnimationFrame(function count() {
  if (!isStill()) show('page-frames', ++pageFrames);
  requestAnimationFrame(count);
});
