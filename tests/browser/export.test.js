/* global bytesOf, still, toGif, toPng, toSheet, toVideo */
import { portal } from 'sparkfield/presets';
import { openPage, Picture } from './harness/index.js';
import { expectNear } from './stage/support.js';

/** A red square of 16 pixels that goes right at 16 a second, for two seconds. */
const slider = {
  version: 1,
  start: 'source',
  view: { size: [64, 32, 0] },
  particles: {
    source: {
      emit: [
        {
          particle: 'p',
          count: 1,
          direction: [1, 0, 0],
          speed: 16,
          shape: { type: 'sphere', offset: [-16, 0, 0] },
        },
      ],
    },
    p: { life: 2, look: { sprite: 'square', size: 16, color: 'red' } },
  },
};
const size = { width: 64, height: 32 };
const isSolid = ([r, g, , a]) => a > 200 && r > 200 && g < 60;

async function openExport() {
  const page = await openPage();
  await page.evaluate(async () => {
    Object.assign(globalThis, await import('sparkfield/export'));
    globalThis.bytesOf = async (blob) => [...new Uint8Array(await blob.arrayBuffer())];
    globalThis.still = async (source, width, height) => {
      const canvas = new OffscreenCanvas(width, height);
      canvas.getContext('2d').drawImage(source, 0, 0);
      return bytesOf(await canvas.convertToBlob());
    };
  });
  return page;
}

test('a PNG has its size, its moment and its transparency, and only it is loaded', async () => {
  const page = await openExport();
  const picture = new Picture(
    await page.evaluate(async (...args) => bytesOf(await toPng(...args)), slider, {
      width: 3000,
      height: 1500,
      time: 1.5,
    }),
  );
  expect([picture.width, picture.height, picture.at(0, 0)[3]]).toEqual([3000, 1500, 0]);
  expectNear(picture.bounds(isSolid), { x: 1875, y: 750, width: 750 }, 15);
  expect(page.requests.filter((path) => /gif|video|mediabunny/.test(path))).toEqual([]);
});

test('a sheet has the whole of an effect that ends, at even times', async () => {
  const page = await openExport();
  const [bytes, flipbook] = await page.evaluate(
    async (...args) => toSheet(...args).then(async ({ image, flipbook }) => [await bytesOf(image), flipbook]),
    slider,
    { ...size, columns: 2, rows: 2 },
  );
  const sheet = new Picture(bytes);
  expect(flipbook).toEqual({ columns: 2, rows: 2, fps: expect.closeTo(2, 1) });
  const places = [0, 1, 2, 3].map(
    (k) => sheet.bounds((pixel, x, y) => isSolid(pixel) && (x >> 6) + 2 * (y >> 5) === k)?.x,
  );
  expect(places).toEqual([24, 64 + 32, 40, undefined]);
});

test('a loop’s last frames fade into what comes before its first', async () => {
  const page = await openExport();
  const endless = {
    ...slider,
    particles: { ...slider.particles, p: { look: { sprite: 'square', size: 2, color: 'red' } } },
  };
  const options = { ...size, columns: 1, rows: 12, duration: 1.5, prewarm: 0.5, loop: true };
  const sheet = new Picture(
    await page.evaluate(async (...args) => bytesOf((await toSheet(...args)).image), endless, options),
  );
  const alphasIn = (frame) => Array.from({ length: 64 }, (_, x) => sheet.at(x, 32 * frame + 16)[3]);
  const brightest = (frame) => alphasIn(frame).indexOf(Math.max(...alphasIn(frame)));
  expect([10, 11, 0, 1].map((frame) => brightest(frame) - brightest(0))).toEqual([-4, -2, 0, 2]);
  const light = [0, 8, 9, 11].map((frame) => alphasIn(frame).reduce((sum, alpha) => sum + alpha));
  expectNear(light, Array(4).fill(light[0]), 6);
});

test('a GIF has its frames, its length and a clear background', async () => {
  const page = await openExport();
  const [count, milliseconds, bytes] = await page.evaluate(
    async (...args) => {
      const decoder = new ImageDecoder({
        data: await (await toGif(...args)).arrayBuffer(),
        type: 'image/gif',
      });
      await decoder.tracks.ready;
      const { frameCount } = decoder.tracks.selectedTrack;
      const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
      return [frameCount, (image.timestamp + image.duration) / 1000, await still(image, 64, 32)];
    },
    slider,
    { ...size, duration: 1, fps: 30 },
  );
  const last = new Picture(bytes);
  expect([count, milliseconds, last.at(12, 16)[3]]).toEqual([30, 1000, 0]);
  expectNear(last.bounds(isSolid), { x: 32, width: 16 });
});

test.each([
  ['webm', 0],
  ['mp4', 255],
])('a %s plays in a video element', async (format, alpha) => {
  const page = await openExport();
  const [type, duration, bytes] = await page.evaluate(
    async (...args) => {
      const clip = await toVideo(...args);
      const video = Object.assign(document.createElement('video'), {
        src: URL.createObjectURL(clip),
        currentTime: 1,
      });
      await new Promise((done) => {
        const wait = () =>
          video.requestVideoFrameCallback((_, { mediaTime }) => (mediaTime ? done() : wait()));
        wait();
      });
      return [clip.type, video.duration, await still(video, video.videoWidth, video.videoHeight)];
    },
    slider,
    { ...size, duration: 1.5, format },
  );
  const frame = new Picture(bytes);
  expect([type.split(';')[0], duration, frame.width]).toEqual([
    `video/${format}`,
    expect.closeTo(1.5, 1),
    64,
  ]);
  expectNear(frame.at(2, 2), [0, 0, 0, alpha], 4);
  expectNear(frame.bounds(isSolid), { x: 32, width: 16 });
});

test.each(['toPng', 'toSheet', 'toGif', 'toVideo'])(
  '%s tells its progress, and can be cancelled',
  async (name) => {
    const page = await openExport();
    const [shares, reason, calls] = await page.evaluate(
      async (name, effect, options) => {
        const shares = [];
        await globalThis[name](effect, { ...options, onProgress: (share) => shares.push(share) });
        const controller = new AbortController();
        let calls = 0;
        const onProgress = () => ++calls === 2 && controller.abort('enough');
        return [
          shares,
          await globalThis[name](effect, { ...options, signal: controller.signal, onProgress }).catch(String),
          calls,
        ];
      },
      name,
      portal,
      {
        ...size,
        ...(name === 'toPng' ? { time: 4 } : { duration: 0.4 }),
        ...(name === 'toSheet' && { columns: 2, rows: 2 }),
      },
    );
    expect([shares[0], shares.at(-1), shares]).toEqual([0, 1, shares.toSorted()]);
    expect([reason, calls]).toEqual(['enough', 2]);
  },
);

test('a size is refused, and never reduced', async () => {
  const page = await openExport();
  const codes = await page.evaluate(
    (effect) =>
      Promise.all(
        [
          toPng(effect, { width: 9000 }),
          toPng(effect, { width: 5000, height: 5000 }),
          toSheet(effect, { width: 2000 }),
          toVideo(effect, { width: 101 }),
          toGif(effect, { fsp: 9 }),
        ].map((work) => work.catch(({ code }) => code)),
      ),
    slider,
  );
  expect(codes).toEqual([
    'limit-exceeded',
    'limit-exceeded',
    'limit-exceeded',
    'invalid-argument',
    'invalid-argument',
  ]);
});
