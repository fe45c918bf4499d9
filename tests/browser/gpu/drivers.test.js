// What a software renderer does at no cost, and a real driver does slowly or not at all. docs/rendering.md has the reasons.
/* global openStage */
import * as presets from 'sparkfield/presets';
import { emitting, openGpuPage } from './support.js';

/** Runs before the page. */
function audit() {
  const gl = WebGL2RenderingContext.prototype;
  const found = (globalThis.found = { faults: [], draws: 0, copies: 0, mostAttributes: 0 });
  const check = (holds, fault) => holds || found.faults.includes(fault) || found.faults.push(fault);
  const watch = (name, look) => {
    const original = gl[name];
    gl[name] = function (...args) {
      look(this, ...args);
      return original.apply(this, args);
    };
  };
  watch('copyBufferSubData', (gl, from) => {
    found.copies++;
    check(
      ![gl.DYNAMIC_DRAW, gl.STREAM_DRAW].includes(gl.getBufferParameter(from, gl.BUFFER_USAGE)),
      'a copy from system memory',
    );
  });
  watch('vertexAttribPointer', (gl, _, size, type, __, stride) =>
    check(size * (type === gl.FLOAT ? 4 : 1) <= stride, 'an attribute wider than its stride'),
  );
  // Nothing is drawn, which spares the software renderer compiling each program.
  gl.drawArraysInstanced = () => {};
  watch('drawArraysInstanced', (gl) => {
    found.draws++;
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    // Transform feedback draws points, to which this rule does not apply.
    const texts = gl.getAttachedShaders(program).map((shader) => gl.getShaderSource(shader));
    check(!/\bflat\s+(in|out)\b/.test(texts.join()), 'a flat varying');
    const all = (count) => Array.from({ length: gl.getProgramParameter(program, count) }, (_, k) => k);
    check(
      !gl.getActiveUniforms(program, all(gl.ACTIVE_UNIFORMS), gl.UNIFORM_TYPE).includes(gl.BOOL),
      'a bool in a block',
    );
    // ANGLE lists gl_VertexID and gl_InstanceID among these.
    const attributes = all(gl.ACTIVE_ATTRIBUTES).map((k) => gl.getActiveAttrib(program, k).name);
    for (const name of ['gl_VertexID', 'gl_InstanceID'])
      check(attributes.includes(name) === texts.join().includes(name), 'built-in attributes are not counted');
    found.mostAttributes = Math.max(found.mostAttributes, attributes.length);
  });
}

const styled = {
  facing: 'up',
  erosion: { amount: 0.2 },
  scroll: [1, 0, 0],
  soft: {},
  flicker: { amount: 0.5 },
};
const strips = [{ trail: { tile: 1 } }, { ribbon: { tile: 1 } }].map((strip) =>
  emitting({ rate: 60, speed: 2 }, { life: 1, look: { ...styled, ...strip } }),
);

test.each(['cpu', 'gpu'])(
  'every preset keeps to the fast paths of real drivers, on the %s',
  async (simulate) => {
    const page = await openGpuPage({ before: audit });
    const effects = [...Object.values(presets).filter((preset) => preset.particles), ...strips];
    const found = await page.evaluate(
      async (simulate, effects) => {
        const stage = await openStage({ simulate });
        for (const effect of effects) {
          const fx = stage.play(effect);
          fx.emit();
          for (let step = 0; step < 3; step++) stage.world.step(0.1);
          stage.advance(0.02);
          stage.world.clear();
        }
        return globalThis.found;
      },
      simulate,
      effects,
    );
    expect(found.faults).toEqual([]);
    expect(found.mostAttributes).toBeLessThanOrEqual(16);
    expect(found.draws).toBeGreaterThan(effects.length);
    expect(found.copies > 0).toBe(simulate === 'gpu');
  },
);
