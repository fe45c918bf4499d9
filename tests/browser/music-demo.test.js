// The demo that dances to sound.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDemo } from './harness/index.js';

/** A second of one note, as a WAV file of 8-bit samples. */
function wave(hertz) {
  const rate = 32_000;
  const head = Buffer.from('RIFF____WAVEfmt ____________________data____');
  [
    [4, rate + 36],
    [16, 16],
    [20, 0x10001],
    [24, rate],
    [28, rate],
    [32, 0x80001],
    [40, rate],
  ].forEach(([at, word]) => head.writeUInt32LE(word, at));
  const samples = Buffer.alloc(rate).map((_, i) => 128 + 120 * Math.sin((2 * Math.PI * hertz * i) / rate));
  return Buffer.concat([head, samples]);
}

/** Runs in the page. Whether the longest bar is that of a note. */
function peaksAt(hertz) {
  window.demo.skip(1 / 60);
  const bars = window.demo.stage.world.read({ particle: 'bar', look: true }).slice(48);
  const heights = bars.map(({ scale }) => scale[1]);
  const band = (48 * Math.log(hertz / 40)) / Math.log(300);
  const loud = heights.flatMap((height, k) => (height > 20 ? k : []));
  return loud.length > 0 && loud.every((k) => Math.abs(k - band) < 3);
}

/** Runs before the page. */
function fakeMicrophone() {
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const [note, out] = [
      new OscillatorNode(context, { frequency: 3000 }),
      context.createMediaStreamDestination(),
    ];
    note.connect(out);
    note.start();
    return (window.microphone = out.stream);
  };
}

test('the bars follow a file and then the microphone, which Reset lets go of', async () => {
  const page = await openDemo('music/?clock=manual&seed=1', {
    viewport: { width: 720, height: 520 },
    before: fakeMicrophone,
  });
  await page.waitForFunction('window.demo');
  const folder = mkdtempSync(join(tmpdir(), 'sparkfield-'));
  async function choose(name, bytes) {
    writeFileSync(join(folder, name), bytes);
    await (await page.$('[name=song]')).uploadFile(join(folder, name));
    await page.waitForFunction(
      (name) => document.querySelector('.panel [role=status]').textContent.includes(name),
      {},
      name,
    );
    return page.$eval('.panel [role=status]', ({ textContent }) => textContent);
  }
  await page.click('h1');
  expect(await choose('notes.txt', 'no sound')).toContain('is no sound');
  expect(await choose('note.wav', wave(500))).toContain('Playing');
  await page.waitForFunction(peaksAt, { polling: 50 }, 500);
  rmSync(folder, { recursive: true });
  await page.click('[name=microphone]');
  await page.waitForFunction(peaksAt, { polling: 50 }, 3000);
  await page.click('[name=reset]');
  expect(await page.evaluate(() => window.microphone.active)).toBe(false);
});
