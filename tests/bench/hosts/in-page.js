// The fountain in each host. A frame is the step and the host's whole `render`.
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene as BabylonScene } from '@babylonjs/core/scene.js';
import { createStage } from 'sparkfield';
import { createParticles as inBabylon } from 'sparkfield/babylon';
import { createParticles as inThree } from 'sparkfield/three';
import { createParticles as inWebGl } from 'sparkfield/webgl';
import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { fountainIn } from '../peers/babylon-systems.js';
import * as quarks from '../peers/quarks.js';
import { fountain } from '../sparkfield/effects.js';
import { CAPACITY, DT, LIVE } from '../workloads.js';

const camera = new PerspectiveCamera(50, 1, 1, 500).translateZ(60);
camera.updateMatrixWorld();

function babylonScene(gl) {
  const engine = Object.assign(new Engine(gl), { getDeltaTime: () => 1000 * DT });
  const scene = new BabylonScene(engine);
  new FreeCamera('camera', new Vector3(0, 0, -60), scene);
  return scene;
}

async function ours(create, options, drawer) {
  const particles = await create({ capacity: CAPACITY, ...options });
  particles.play(fountain(LIVE));
  const draw = drawer(particles);
  return { frame: () => (particles.update(DT), draw()), live: () => particles.world.count };
}

const subjects = {
  async stage(gl) {
    const stage = await createStage(gl.canvas, {
      clock: 'manual',
      capacity: CAPACITY,
      camera: { type: 'perspective' },
    });
    stage.play(fountain(LIVE));
    return { frame: () => stage.advance(DT), live: () => stage.world.count };
  },
  webgl(gl) {
    const request = {
      gl,
      view: camera.matrixWorldInverse.elements,
      projection: camera.projectionMatrix.elements,
    };
    return ours(inWebGl, {}, (particles) => () => (gl.clear(gl.COLOR_BUFFER_BIT), particles.draw(request)));
  },
  three(gl) {
    const [renderer, scene] = [new WebGLRenderer({ canvas: gl.canvas, context: gl }), new Scene()];
    return ours(inThree, {}, (particles) => (scene.add(particles), () => renderer.render(scene, camera)));
  },
  quarks(gl) {
    const renderer = new WebGLRenderer({ canvas: gl.canvas, context: gl });
    const { frame, live, scene } = quarks.fountain();
    return { frame: () => (frame(), renderer.render(scene, camera)), live };
  },
  babylon(gl) {
    const scene = babylonScene(gl);
    return ours(inBabylon, { scene }, () => () => scene.render());
  },
  async babylonOwn(gl) {
    const scene = babylonScene(gl);
    const systems = fountainIn(
      scene,
      RawTexture.CreateRGBATexture(Uint8Array.of(255, 255, 255, 255), 1, 1, scene),
    );
    for (const system of systems) system.start();
    await scene.whenReadyAsync();
    return {
      frame: () => scene.render(),
      live: () => systems.reduce((sum, system) => sum + system.getActiveCount(), 0),
    };
  },
};

/** A software renderer would share the cores with what is timed, so each call draws only its first instance. */
function countInstances(gl) {
  const counter = { drawn: 0 };
  for (const name of ['drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = gl[name].bind(gl);
    gl[name] = (...call) => ((counter.drawn += call.pop()), draw(...call, 1));
  }
  return counter;
}

export async function start(name) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 256 });
  const gl = (name === 'stage' ? new OffscreenCanvas(256, 256) : canvas).getContext('webgl2');
  const counter = countInstances(gl);
  const subject = await subjects[name](gl);
  async function timeFrame() {
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)); // Waits for the frame before.
    await new Promise((done) => setTimeout(done));
    counter.drawn = 0;
    const began = performance.now();
    subject.frame();
    return performance.now() - began;
  }
  for (let frame = 0; frame < 300; frame++) await timeFrame();
  return { timeFrame, times: [], counts: () => ({ live: subject.live(), drawn: counter.drawn }) };
}

/** The subjects take turns, ten frames at a time. */
export async function measure(started, rounds) {
  const all = Object.values(started);
  while (rounds--)
    for (const { timeFrame, times } of all)
      for (let frame = 0; frame < 10; frame++) times.push(await timeFrame());
  return Object.fromEntries(
    Object.entries(started).map(([name, { times, counts }]) => [name, { times, ...counts() }]),
  );
}
