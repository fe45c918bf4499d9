// Writes a reading into those of the figures that a page has, each an element with the figure's name as its id.
const milliseconds = (/** @type {number} */ ms) => `${ms.toFixed(ms < 10 ? 2 : ms < 100 ? 1 : 0)} ms`;
const bytes = (/** @type {number} */ size) =>
  size < 1e6 ? `${(size / 1e3).toFixed(size < 1e4 ? 1 : 0)} kB` : `${(size / 1e6).toFixed(1)} MB`;

/** @param {import('./meter.js').Reading} reading @param {import('sparkfield').Stage} stage */
export function showFigures({ step, work, frame, live, uploaded }, stage) {
  // Under WebGL2 emitters run on the CPU, so it is the largest kind that tells.
  const [largest] = stage.stats.kinds.sort((a, b) => b.count - a.count);
  const figures = {
    step: milliseconds(step),
    work: milliseconds(work),
    frame: milliseconds(frame),
    live: live.toLocaleString('en'),
    each: `${((step * 1e6) / live).toFixed(1)} ns`,
    rate: `${(1000 / frame).toFixed(frame > 100 ? 1 : 0)} fps`,
    uploaded: bytes(uploaded),
    memory: bytes(stage.stats.gpuBytes),
    where: largest?.runsOn.toUpperCase() ?? '–',
    backend: stage.stats.backend === 'webgpu' ? 'WebGPU' : 'WebGL2',
  };
  for (const [name, text] of Object.entries(figures)) document.getElementById(name)?.replaceChildren(text);
  document.getElementById('where').title = largest?.reason ?? '';
}

/** While time stands still, nothing takes any. @param {import('sparkfield').Stage} [stage] */
export function showStill(stage) {
  if (!stage) return;
  showFigures({ step: 0, work: 0, frame: 0, uploaded: 0, live: stage.world.count }, stage);
  for (const name of ['step', 'work', 'frame', 'each', 'rate', 'uploaded'])
    document.getElementById(name)?.replaceChildren('–');
}
