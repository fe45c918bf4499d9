import { startDemo } from '../shared/demo.js';
import { create } from '../shared/dom.js';
import { Ear } from './ear.js';
import { bandCount, music } from './effect.js';

const bands = new Float32Array(bandCount);
const values = { bands };
/** A browser lets it start only after a click. @type {Ear | undefined} */
let ear;
let time = 0;

const chooser = create('input', { type: 'file', name: 'song', accept: 'audio/*', hidden: true });
const choose = create('button', { type: 'button', onclick: () => chooser.click() }, 'Play a file…');
const microphone = create('button', { type: 'button', name: 'microphone' }, 'Microphone');
const notice = create('p', { role: 'status' });

/** Until there is a sound: a drum in the low bands, and a tune that wanders above it. */
function hum() {
  const drum = Math.exp(-4 * ((2 * time) % 1));
  for (let band = 0; band < bandCount; band++) {
    const tune = Math.sin(0.45 * band - 2.2 * time) * Math.sin(0.17 * band + 1.3 * time);
    bands[band] = 0.42 + 0.3 * tune + 0.45 * drum * Math.exp(-band / 9);
  }
}

/** @param {(ear: Ear) => Promise<void>} start @param {string} success @param {string} failure */
async function listen(start, success, failure) {
  notice.textContent = await start((ear ??= new Ear())).then(
    () => success,
    () => failure,
  );
}

chooser.onchange = async () => {
  const [file] = chooser.files ?? [];
  if (!file) return;
  await listen(
    (ear) => ear.play(file),
    `Playing ${file.name}.`,
    `${file.name} is no sound that this browser can play.`,
  );
  chooser.value = '';
};
microphone.onclick = () =>
  listen(
    (ear) => ear.openMicrophone(),
    'Listening. Reset stops it.',
    'There is no microphone, or it was not allowed.',
  );

await startDemo('music', music, {
  stage: { bloom: true },
  controls: [create('div', { className: 'buttons' }, choose, microphone, chooser), notice],
  onFrame({ fx }, seconds) {
    time += seconds;
    if (ear?.isListening) ear.measure(bands);
    else hum();
    fx.set(values);
  },
  onReset() {
    ear?.stop();
    notice.textContent = '';
  },
  code: () => ({
    after: [
      'element.addEventListener("click", async () => {',
      '  const audio = new AudioContext();',
      '  const analyser = new AnalyserNode(audio, { fftSize: 512 });',
      '  audio.createMediaStreamSource(await navigator.mediaDevices.getUserMedia({ audio: true })).connect(analyser);',
      `  const levels = new Uint8Array(${bandCount});`,
      '  (function listen() {',
      '    analyser.getByteFrequencyData(levels);',
      '    fx.set({ bands: Float32Array.from(levels, (level) => level / 255) });',
      '    requestAnimationFrame(listen);',
      '  })();',
      '}, { once: true });',
    ],
  }),
});
