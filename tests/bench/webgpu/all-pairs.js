// The flock of neighbors/scenes.js as it is most often written for a GPU: each bird looks at every other.
import { FLOCK } from '../neighbors/scenes.js';
import { DT } from '../workloads.js';

const code = (side) => `
@group(0) @binding(0) var<storage> birds: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> next: array<vec4f>;
@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
  let bird = birds[id.x];
  var count = 0f;
  var offsets = vec2f();
  var velocities = vec2f();
  var push = vec2f();
  for (var k = 0u; k < arrayLength(&birds); k++) {
    let other = birds[k];
    let offset = other.xy - bird.xy;
    let square = dot(offset, offset);
    if (square >= ${FLOCK.radius ** 2} || k == id.x) { continue; }
    count += 1;
    offsets += offset;
    velocities += other.zw - bird.zw;
    push -= offset / (square + 1e-4);
  }
  let velocity = normalize(bird.zw + (push + (offsets + velocities) / max(1, count)) * ${DT}) * ${FLOCK.speed};
  next[id.x] = vec4f((fract((bird.xy + velocity * ${DT}) / ${side} + 0.5) - 0.5) * ${side}, velocity);
}`;

/** `count` is a multiple of 64. */
export async function allPairs(count) {
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  const side = FLOCK.side * Math.sqrt(count / FLOCK.count);
  const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const size = 16 * count;
  const buffers = [0, 1].map(() => device.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST }));
  device.queue.writeBuffer(
    buffers[0],
    0,
    Float32Array.from({ length: 4 * count }, (_, k) => (Math.random() - 0.5) * (k % 4 < 2 ? side : 1)),
  );
  const module = device.createShaderModule({ code: code(side) });
  const pipeline = await device.createComputePipelineAsync({ layout: 'auto', compute: { module } });
  const groups = [buffers, buffers.toReversed()].map((pair) =>
    device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: pair.map((buffer, binding) => ({ binding, resource: { buffer } })),
    }),
  );
  const submit = (record) => {
    const encoder = device.createCommandEncoder();
    record(encoder);
    device.queue.submit([encoder.finish()]);
  };
  return {
    step: () =>
      submit((encoder) => {
        const pass = encoder.beginComputePass();
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, groups.reverse()[1]);
        pass.dispatchWorkgroups(count / 64);
        pass.end();
      }),
    async places() {
      const copy = device.createBuffer({ size, usage: MAP_READ | COPY_DST });
      submit((encoder) => encoder.copyBufferToBuffer(buffers[0], 0, copy, 0, size));
      await copy.mapAsync(GPUMapMode.READ);
      const numbers = new Float32Array(copy.getMappedRange());
      return Array.from({ length: count }, (_, k) => [numbers[4 * k], numbers[4 * k + 1]]);
    },
    dispose: () => device.destroy(),
  };
}
