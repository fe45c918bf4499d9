// Random programs in a vertex shader, read back by transform feedback.
import {
  asFloat,
  operationsIn,
  randomPrograms,
  shaderOperations,
  slot,
} from '../../random-programs/cases.js';
import { openPage } from '../harness/index.js';

/** Of a result, or of 1 if that is more. Integers and truths must be equal. */
const tolerance = 1e-4;

const shaderOf = ({ glsl, uniforms }) => `#version 300 es
  uniform uvec4 run_uniforms[${Math.floor(uniforms.length / 4) + 1}];
  uniform uint table[8];
  in uvec4 lane;
  flat out uvec4 results;
  flat out uint truth;
  uint run_table_${slot.table}(uint index) { return table[index]; }
  ${glsl}
  void main() {
    vec3 x = uintBitsToFloat(lane.xyz), y;
    uint bits;
    bool flag;
    run(x.x, x.y, x.z, lane.w, y.x, y.y, y.z, bits, flag);
    results = uvec4(floatBitsToUint(y), bits);
    truth = uint(flag);
  }`;

/** Runs in the page. Gives five results for each lane of each job. */
function runShaders(jobs) {
  const gl = document.createElement('canvas').getContext('webgl2');
  const fill = (target, data) => gl.bufferData(target, data, gl.STREAM_READ);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.vertexAttribIPointer(0, 4, gl.UNSIGNED_INT, 0, 0);
  gl.enable(gl.RASTERIZER_DISCARD);
  return jobs.map(({ source, uniforms, table, lanes }) => {
    const program = gl.createProgram();
    const stages = [
      [gl.VERTEX_SHADER, source],
      [gl.FRAGMENT_SHADER, '#version 300 es\nvoid main() {}'],
    ];
    for (const [type, text] of stages) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
        throw new Error(gl.getShaderInfoLog(shader) + text);
      gl.attachShader(program, shader);
    }
    gl.bindAttribLocation(program, 0, 'lane');
    gl.transformFeedbackVaryings(program, ['results', 'truth'], gl.INTERLEAVED_ATTRIBS);
    gl.linkProgram(program);
    gl.useProgram(program);
    const padded = [...uniforms, ...Array(4 - (uniforms.length % 4)).fill(0)];
    gl.uniform4uiv(gl.getUniformLocation(program, 'run_uniforms'), padded);
    gl.uniform1uiv(gl.getUniformLocation(program, 'table'), table);

    const results = new Uint32Array(5 * lanes.length);
    fill(gl.ARRAY_BUFFER, Uint32Array.from(lanes.flat()));
    fill(gl.TRANSFORM_FEEDBACK_BUFFER, results);
    gl.beginTransformFeedback(gl.POINTS);
    gl.drawArrays(gl.POINTS, 0, lanes.length);
    gl.endTransformFeedback();
    gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, results);
    return [...results];
  });
}

function errorOf(got, { after }, output, lane) {
  const plane = slot.results + output;
  if (plane === slot.flags) return got ^ ((after[plane][0] >>> (8 * (lane >> 2) + (lane % 4))) & 1);
  if (plane === slot.bitsResult) return got === after[plane][lane] ? 0 : 1;
  const wanted = asFloat(after[plane][lane]);
  return Math.abs(asFloat(got) - wanted) / Math.max(1, Math.abs(wanted));
}

test('the emitted GLSL agrees with the interpreter, wherever rounding cannot tip a result', async () => {
  const programs = randomPrograms('glsl', 80 * Number(process.env.SPARKFIELD_EFFORT ?? 1));
  expect(operationsIn(programs)).toEqual(new Set(shaderOperations));
  const jobs = programs.map((program) => ({
    source: shaderOf(program),
    uniforms: program.uniforms,
    table: program.before[slot.table],
    lanes: program.before[0].map((_, lane) =>
      program.before.slice(0, slot.results).map((plane) => plane[lane]),
    ),
  }));
  const results = await (await openPage({})).evaluate(runShaders, jobs);

  const compared = programs.flatMap((program, seed) =>
    results[seed].flatMap((got, k) => {
      const [lane, output] = [Math.floor(k / 5), k % 5];
      return program.steady[output][lane]
        ? { seed, lane, output, error: errorOf(got, program, output, lane) }
        : [];
    }),
  );
  expect(compared.filter(({ error }) => !(error <= tolerance)).slice(0, 10)).toEqual([]);
  expect(compared.length).toBeGreaterThan(0.9 * results.flat().length);
}, 600_000);
