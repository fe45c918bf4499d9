// Babylon.js's GPUParticleSystem on WebGL2 and on WebGPU, with the fountain.
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import '@babylonjs/core/Engines/Extensions/engine.transformFeedback.js';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
import '@babylonjs/core/Engines/WebGPU/Extensions/engine.computeShader.js';
import '@babylonjs/core/Particles/computeShaderParticleSystem.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { GPUParticleSystem } from '@babylonjs/core/Particles/gpuParticleSystem.js';
import '@babylonjs/core/Particles/particleSystemComponent.js';
import '@babylonjs/core/Particles/webgl2ParticleSystem.js';
import { Scene } from '@babylonjs/core/scene.js';
import * as closedForm from '../closed-form.js';
import { checkRows, nextRows, SLACK } from '../verify.js';
import { colorAt, DT, FOUNTAIN, GRAVITY, STOPS } from '../workloads.js';

/** Where a record keeps these, after its position. */
const [AGE, SIZE, LIFE] = [3, 4, 7];

/** @param {number} live */
async function start(engine, live) {
  engine.getDeltaTime = () => DT * 1000;
  const scene = new Scene(engine);
  scene.clearColor = new Color4(0, 0, 0, 1);
  new FreeCamera('camera', new Vector3(0, 0, -100), scene);

  const { life, speed, halfAngle, drag } = FOUNTAIN;
  const rate = (2 * live) / (life[0] + life[1]);
  const ps = new GPUParticleSystem('particles', { capacity: rate * life[1] }, scene);
  // Without it, each slot repeats one life for ever, so the short-lived are born too often.
  ps.emitRateControl = true;
  ps.emitRate = rate;
  ps.particleTexture = RawTexture.CreateRGBATexture(new Uint8Array(4).fill(255), 1, 1, scene);
  ps.emitter = Vector3.Zero();
  ps.createConeEmitter(0.01, 2 * halfAngle);
  ps.updateSpeed = DT;
  ps.gravity = new Vector3(0, GRAVITY, 0);
  [ps.minLifeTime, ps.maxLifeTime] = life;
  [ps.minEmitPower, ps.maxEmitPower] = speed;
  // A speed limit of 0 with damping is linear drag.
  ps.addLimitVelocityGradient(0, 0);
  ps.limitVelocityDamping = 1 - drag * DT;
  ps.addSizeGradient(0, 1).addSizeGradient(1, 0);
  for (const { t, rgba } of STOPS) ps.addColorGradient(t, new Color4(...rgba));
  ps.start();
  await scene.whenReadyAsync();

  function frame() {
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  }

  function step(seconds) {
    ps.preWarmStepOffset = seconds / DT;
    ps.limitVelocityDamping = 1 - drag * seconds;
    ps.animate(true);
    ps.render(true, true);
  }
  return { ps, frame, step };
}

/** Its records are laid out otherwise there, so only their number and its picture are checked. */
export async function fountainOnWebGpu(canvas, live) {
  const engine = await WebGPUEngine.CreateAsync(canvas, { antialias: false, setMaximumLimits: true });
  const { ps, frame, step } = await start(engine, live);
  return {
    frame,
    step(seconds) {
      engine.beginFrame();
      step(seconds);
      engine.endFrame();
    },
    check() {
      if (ps._currentActiveCount < live)
        throw new Error(`Wrong output: ${ps._currentActiveCount} slots are in use.`);
    },
    dispose: () => engine.dispose(),
  };
}

/** @param {HTMLCanvasElement} canvas @param {number} live @returns {Promise<import('../gpu/in-page.js').Subject>} */
export async function fountain(canvas, live) {
  const engine = new Engine(canvas, false);
  const { ps, frame, step } = await start(engine, live);

  /** Colour is in no record: the shader that draws looks it up, so only the picture checks it. */
  function read() {
    const gl = canvas.getContext('webgl2');
    const stride = ps._attributesStrideSize;
    const records = new Float32Array(stride * ps._currentActiveCount);
    gl.bindBuffer(gl.COPY_READ_BUFFER, ps._sourceBuffer.getBuffer().underlyingResource);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, records);
    gl.bindBuffer(gl.COPY_READ_BUFFER, null);
    const rows = new Float32Array(records.length);
    let end = 0;
    for (let at = 0; at < records.length; at += stride) {
      const phase = records[at + AGE] / records[at + LIFE];
      if (!(phase < 1)) continue;
      for (let axis = 0; axis < 3; axis++) rows[end++] = records[at + axis];
      rows[end++] = records[at + SIZE];
      for (let channel = 0; channel < 4; channel++) rows[end++] = colorAt(phase, channel);
    }
    return rows.subarray(0, end);
  }

  let longestStep = 0;
  return {
    frame,
    step(seconds) {
      longestStep = Math.max(longestStep, seconds);
      step(seconds);
    },
    check() {
      // Each second of Euler steps leaves out half a step's worth of the fall, and the mean age is about one.
      const slack = { ...SLACK.peer.fountain };
      slack.y += (-GRAVITY * (longestStep - DT)) / 2;
      checkRows(nextRows({ frame, read }), closedForm.fountain(live), slack);
    },
    dispose: () => engine.dispose(),
  };
}
