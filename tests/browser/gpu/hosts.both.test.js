// `simulate` on each host that draws.
/* global field, next, share, stage */
import { bundleScript, isRed, openEmbedPage, openField, waitForPixels } from '../embed/support.js';
import { emitting, openPage, screenshot } from './support.js';

const red = {
  ...emitting({ count: 20, speed: 0.01 }, { life: 1000, look: { sprite: 'square', size: 1, color: 'red' } }),
  view: { size: [2, 2, 0] },
};
const onGpu = { particle: 'p', count: 20, runsOn: 'gpu' };

/** Runs before the page. */
function countPasses() {
  const { beginTransformFeedback } = WebGL2RenderingContext.prototype;
  globalThis.passes = 0;
  WebGL2RenderingContext.prototype.beginTransformFeedback = function (mode) {
    globalThis.passes++;
    beginTransformFeedback.call(this, mode);
  };
}

test('a burst steps on the GPU, and ends with its last particle', async () => {
  const page = await openEmbedPage({ before: countPasses });
  const passes = await page.evaluate(
    async (effect) => {
      const { burst } = await import('sparkfield');
      await burst(effect);
      const onCpu = globalThis.passes;
      await burst(effect, { simulate: 'gpu' });
      return [onCpu, globalThis.passes > 2, document.querySelectorAll('spark-burst').length];
    },
    emitting({ count: 20 }, { life: 0.3, look: {} }),
  );
  expect(passes).toEqual([0, true, 0]);
});

test("the element's attribute moves its effect, there and back", async () => {
  const files = { '/dots.json': JSON.stringify(red) };
  const page = await openField('src="/dots.json" simulate="gpu"', { files });
  await waitForPixels(page, isRed);
  expect(await page.evaluate(() => field.stage.stats.kinds[1])).toEqual(onGpu);
  const place = await page.evaluate(async () => {
    field.removeAttribute('simulate');
    await next(field, 'ready');
    return field.stage.stats.kinds[1].runsOn;
  });
  expect(place).toBe('cpu');
});

test('the React component takes it as a prop', async () => {
  const app = await bundleScript(`
    import { createRoot } from 'react-dom/client';
    import { SparkField } from 'sparkfield/react';
    createRoot(document.querySelector('main')).render(
      <SparkField effect={${JSON.stringify(red)}} simulate="gpu" style={{ height: 100 }}
        onReady={(stage) => (globalThis.stage = stage)} />,
    );`);
  const head = '<script type="module" src="/app.js"></script>';
  const page = await openEmbedPage({ head, body: '<main></main>', files: { '/app.js': app } });
  await waitForPixels(page, isRed);
  expect(await page.evaluate(() => stage.stats.kinds[1])).toEqual(onGpu);
});

test('three.js takes over what played before its first render, and keeps its own state', async () => {
  const page = await openPage();
  const seen = await page.evaluate(async (effect) => {
    const THREE = await import('three');
    const { createParticles } = await import('sparkfield/three');
    const [renderer, second] = [0, 1].map(() => new THREE.WebGLRenderer({ preserveDrawingBuffer: true }));
    renderer.setSize(160, 120);
    document.body.append(renderer.domElement);
    const camera = new THREE.OrthographicCamera(-2, 2, 1.5, -1.5, -1, 1);
    const map = new THREE.DataTexture(Uint8Array.of(0, 255, 0, 255), 1, 1);
    map.needsUpdate = true;
    const plane = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshBasicMaterial({ map }));
    plane.position.x = -1.2;
    const particles = await createParticles({ simulate: 'gpu' });
    const scene = new THREE.Scene().add(plane, particles);

    const seen = [];
    const frame = (...renderers) => {
      particles.update(0.05);
      for (const each of renderers) each.render(scene, camera);
      seen.push([particles.kinds[1].runsOn, particles.world.read().length]);
    };
    particles.world.play(effect);
    frame();
    frame(renderer);
    particles.world.play(effect, { position: [1.2, 0, 0], prewarm: 1 });
    frame(renderer);
    globalThis.share = () => (frame(second, renderer), seen.at(-1));
    return [...seen, renderer.getContext().getError()];
  }, red);
  expect(seen).toEqual([['cpu', 20], ['gpu', 20], ['gpu', 40], 0]);
  const colors = async () => {
    const picture = await screenshot(page);
    return [32, 80, 128].map((x) => picture.at(x, 60).slice(0, 3).join());
  };
  expect(await colors()).toEqual(['0,255,0', '255,0,0', '255,0,0']);

  expect(await page.evaluate(() => share())).toEqual(['cpu', 40]);
  expect(await colors()).toEqual(['0,255,0', '255,0,0', '255,0,0']);
});

test('a wrong value is refused, and createWorld says that it has no GPU', async () => {
  const page = await openPage({ body: '<canvas></canvas>' });
  const messages = await page.evaluate(async (effect) => {
    const { burst, createStage, createWorld } = await import('sparkfield');
    const { createParticles } = await import('sparkfield/three');
    const calls = [
      createStage(document.querySelector('canvas'), { simulate: 'GPU' }),
      burst(effect, { simulate: true }),
      createParticles({ simulate: 'webgpu' }),
      createWorld({ simulate: 'gpu' }),
    ];
    return Promise.all(calls.map((call) => call.catch(({ code, message }) => `${code} ${message}`)));
  }, red);
  expect(messages).toEqual([
    ...Array(3).fill(expect.stringMatching(/^invalid-argument simulate: expected "cpu" or "gpu"/)),
    expect.stringMatching(/^invalid-argument simulate: .*createWorld has no GPU/),
  ]);
});
