// A software renderer forgives what a phone does not. So the calls themselves are held to the WebGL2
// specification, at the least limits that it allows a device.
/* global glError, openStage */
import { fire, vortex } from 'sparkfield/presets';
import { emitting, openGpuPage } from './support.js';

/** Runs before the page. */
function audit() {
  const gl = WebGL2RenderingContext.prototype;
  const found = (globalThis.found = { faults: [], passes: 0, widest: 0 });
  const check = (holds, fault) => holds || found.faults.includes(fault) || found.faults.push(fault);
  const before = (name, look) => {
    const original = gl[name];
    gl[name] = function (...args) {
      look(this, ...args);
      return original.apply(this, args);
    };
  };
  const target = (gl) => gl.getIndexedParameter(gl.TRANSFORM_FEEDBACK_BUFFER_BINDING, 0);
  const attributes = (gl, name) => Array.from({ length: 16 }, (_, k) => gl.getVertexAttrib(k, gl[name]));
  const listed = (gl, program, count, get) =>
    Array.from({ length: gl.getProgramParameter(program, gl[count]) }, (_, k) => gl[get](program, k));

  before('shaderSource', (_, __, text) => {
    check(/precision highp int/.test(text) && !/mediump|lowp/.test(text), 'less than high precision');
  });
  before('vertexAttribIPointer', (_, index, __, ___, stride) => {
    check(index < 16 && stride <= 255, 'attributes');
    found.widest = Math.max(found.widest, stride);
  });
  for (const name of ['texImage2D', 'texSubImage2D']) {
    before(name, (_, ...args) =>
      check(
        args.slice(3, 6).every((size) => !(size > 2048 && size < 6000)),
        name,
      ),
    );
  }
  for (const name of ['copyBufferSubData', 'getBufferSubData', 'bufferSubData', 'drawArraysInstanced']) {
    before(name, (gl) => {
      check(!target(gl), `${name} with a buffer bound for feedback`);
      check(!gl.isEnabled(gl.RASTERIZER_DISCARD), `${name} with the rasteriser off`);
    });
  }

  let room = 0;
  before('beginTransformFeedback', (gl) => {
    found.passes++;
    const points = ['ARRAY', 'COPY_READ', 'COPY_WRITE', 'UNIFORM', 'PIXEL_PACK', 'PIXEL_UNPACK'];
    const bound = points.map((point) => gl.getParameter(gl[`${point}_BUFFER_BINDING`]));
    bound.push(...attributes(gl, 'VERTEX_ATTRIB_ARRAY_BUFFER_BINDING'));
    check(target(gl) && !bound.includes(target(gl)), 'double binding');
    check(gl.isEnabled(gl.RASTERIZER_DISCARD), 'the rasteriser is on');

    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const types = [gl.UNSIGNED_INT, gl.UNSIGNED_INT_VEC2, gl.UNSIGNED_INT_VEC3, gl.UNSIGNED_INT_VEC4];
    const varyings = listed(gl, program, 'TRANSFORM_FEEDBACK_VARYINGS', 'getTransformFeedbackVarying');
    const words = varyings.reduce((sum, { type }) => sum + types.indexOf(type) + 1, 0);
    check(varyings.length <= 15 && words <= 64, 'varyings');
    const uniforms = listed(gl, program, 'ACTIVE_UNIFORMS', 'getActiveUniform');
    check(uniforms.reduce((sum, { size }) => sum + size, 0) <= 256, 'uniforms');
    room = gl.getBufferParameter(gl.TRANSFORM_FEEDBACK_BUFFER, gl.BUFFER_SIZE) / (4 * words);
  });
  before('drawArrays', (gl, mode, _, count) => check(mode === gl.POINTS && (room -= count) >= 0, 'overflow'));
}

const vectors = Array.from({ length: 16 }, (_, k) => `v${k}`);
const widest = emitting(
  { rate: 300, speed: 1 },
  {
    life: 1,
    variables: { ...Object.fromEntries(vectors.map((name) => [name, [0, [0, 1], 0]])), a: 1 },
    step: [...vectors.map((name) => `${name} = ${name}.yzx + dt`), 'a = a - dt'],
    look: { size: { formula: 'v15.x' } },
  },
);

test('transform feedback keeps to the specification', async () => {
  const page = await openGpuPage({ before: audit });
  const found = await page.evaluate(
    async (...effects) => {
      const stage = await openStage({ simulate: 'gpu', bloom: true });
      const plays = effects.map((effect) => stage.play(effect));
      stage.advance(0.1);
      for (const effect of effects) stage.play(effect, { prewarm: 0.1, position: [1, 0, 0] });
      for (let k = 0; k < 700; k++) stage.play(effects[0], { position: [k, 0, 0] });
      stage.advance(0.05);
      plays[0].emit(300);
      plays[0].clear();
      stage.world.restore(stage.world.snapshot());
      stage.world.read();
      stage.advance(0.05);
      return { ...globalThis.found, error: glError(stage) };
    },
    widest,
    fire,
    vortex,
  );
  expect(found).toMatchObject({ faults: [], error: 0, widest: 240 });
  expect(found.passes).toBeGreaterThan(50);
});
