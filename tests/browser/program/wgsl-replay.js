// Runs in the page. Records the draws that a stage makes in WebGL2, and makes them again in WebGPU with the
// same data, through the WGSL of the same materials.
import { loadEngine } from '../../../web/src/engine/load.js';
import { createStage } from '../../../web/src/stage/index.js';
import { internalsOf } from '../../../web/src/world/internals.js';

const [width, height] = [640, 512];
const uniformBinding = 23;

function bytesOf(gl, buffer) {
  gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
  const bytes = new Uint8Array(gl.getBufferParameter(gl.COPY_READ_BUFFER, gl.BUFFER_SIZE));
  gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, bytes);
  gl.bindBuffer(gl.COPY_READ_BUFFER, null);
  return bytes;
}

/** Four floats for each instance, or for each vertex of a mesh. */
function attributeAt(gl, location, vertices, instances) {
  const ask = (name) => gl.getVertexAttrib(location, gl[`VERTEX_ATTRIB_ARRAY_${name}`]);
  if (!ask('ENABLED')) return { values: new Float32Array(4 * instances) };
  const [size, stride, divisor, isFloat] = [
    ask('SIZE'),
    ask('STRIDE'),
    ask('DIVISOR'),
    ask('TYPE') === gl.FLOAT,
  ];
  const offset = gl.getVertexAttribOffset(location, gl.VERTEX_ATTRIB_ARRAY_POINTER);
  const data = new DataView(bytesOf(gl, ask('BUFFER_BINDING')).buffer);
  const values = new Float32Array(4 * (divisor ? instances : vertices)).map((_, i) => {
    const start = offset + stride * Math.floor((i >> 2) / (divisor || 1));
    if (i % 4 >= size) return 0;
    return isFloat ? data.getFloat32(start + 4 * (i % 4), true) : data.getUint8(start + (i % 4)) / 255;
  });
  return { values, isOfMesh: !divisor };
}

/** All its levels. One that is not there is black, as in GL. */
function textureAt(gl, unit, sizes) {
  gl.activeTexture(gl.TEXTURE0 + unit);
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  if (!texture) return { levels: [{ width: 1, height: 1, data: new Uint8Array(4) }] };
  const { isTable, ...size } = sizes.get(texture);
  const last = isTable
    ? 0
    : Math.min(
        gl.getTexParameter(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL),
        Math.log2(Math.max(size.width, size.height)),
      );
  const before = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, gl.createFramebuffer());
  const levels = Array.from({ length: Math.floor(last) + 1 }, (_, level) => {
    const [width, height] = [size.width >> level || 1, size.height >> level || 1];
    const data = new (isTable ? Uint32Array : Uint8Array)(4 * width * height);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, level);
    gl.readPixels(
      0,
      0,
      width,
      height,
      isTable ? gl.RGBA_INTEGER : gl.RGBA,
      isTable ? gl.UNSIGNED_INT : gl.UNSIGNED_BYTE,
      data,
    );
    return { width, height, data: isTable ? data.filter((_, i) => i % 4 === 0) : data };
  });
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, before);
  return { levels, isTable };
}

/** Gives the list that the draws of looks will go to. Any other draw is dropped. */
function record(gl, sourcesIn, isFlattened) {
  const draws = [];
  const sizes = new Map();
  const { texImage2D, drawArraysInstanced } = gl;
  gl.texImage2D = (target, level, format, width, height, ...rest) => {
    if (!level)
      sizes.set(gl.getParameter(gl.TEXTURE_BINDING_2D), { width, height, isTable: format === gl.R32UI });
    texImage2D.call(gl, target, level, format, width, height, ...rest);
  };
  gl.drawArraysInstanced = (mode, first, vertices, instances) => {
    const shaders = gl.getAttachedShaders(gl.getParameter(gl.CURRENT_PROGRAM));
    const text = shaders.map((shader) => gl.getShaderSource(shader)).join();
    // A stage has no depth, so its shaders have a constant in place of that flag.
    const isInText = (part) => part.split('draw.hasDepth').every((piece) => text.includes(piece));
    const place = sourcesIn('glsl').findIndex((parts) => Object.values(parts).every(isInText));
    if (place < 0) return;
    const source = sourcesIn('wgsl')[place];
    const each = (pattern, make) => (source.declarations.match(pattern) ?? []).map((_, k) => make(k));
    const block = (name) => gl.getIndexedParameter(gl[`UNIFORM_BUFFER_${name}`], uniformBinding);
    const factors = {
      [gl.ZERO]: 'zero',
      [gl.ONE]: 'one',
      [gl.SRC_COLOR]: 'src',
      [gl.ONE_MINUS_SRC_COLOR]: 'one-minus-src',
      [gl.ONE_MINUS_SRC_ALPHA]: 'one-minus-src-alpha',
    };
    const blend = (part) => ({
      srcFactor: factors[gl.getParameter(gl[`BLEND_SRC_${part}`])],
      dstFactor: factors[gl.getParameter(gl[`BLEND_DST_${part}`])],
    });
    draws.push({
      ...{ source, vertices, instances },
      topology: mode === gl.TRIANGLES ? 'triangle-list' : 'triangle-strip',
      uniforms: bytesOf(gl, block('BINDING')).slice(block('START'), block('START') + block('SIZE')),
      attributes: each(/\ba\d+: vec4f/g, (location) => attributeAt(gl, location, vertices, instances)),
      textures: each(/var texture\d+/g, (unit) => textureAt(gl, unit, sizes)),
      blend: { color: blend('RGB'), alpha: blend('ALPHA') },
      writesDepth: gl.isEnabled(gl.DEPTH_TEST) && gl.getParameter(gl.DEPTH_WRITEMASK),
    });
    if (isFlattened) gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    drawArraysInstanced.call(gl, mode, first, vertices, instances);
  };
  return draws;
}

/** The frame around a material's functions. All its attributes lie end to end in `fetched`. */
function shaderOf({ source: { declarations, vertex, surface }, attributes }) {
  const varyings = declarations.match(/\bv\d+(?=: vec4f)/g);
  let end = 0;
  const fetches = attributes.map(({ values, isOfMesh }) => {
    const start = (end += values.length / 4) - values.length / 4;
    return `fetched[${start} + ${isOfMesh ? 'index' : 'instance'}], `;
  });
  return `${declarations}${vertex}${surface}
    @group(1) @binding(0) var<storage> fetched: array<vec4f>;
    struct Passed { @builtin(position) clip: vec4f, ${varyings.map((name, k) => `@location(${k}) ${name}: vec4f`)} }
    @vertex fn vertexMain(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Passed {
      let corner = vertex(draw.view, draw.projection, Attributes(${fetches.join('')}index, instance));
      let clip = select(draw.projection * vec4f(corner.position, 1), vec4f(2, 2, 2, 1), corner.isHidden);
      return Passed(vec4f(clip.xy, 0.5 * (clip.z + clip.w), clip.w), ${varyings.map((name) => `corner.varyings.${name}`)});
    }
    @fragment fn fragmentMain(passed: Passed) -> @location(0) vec4f {
      let shaded = surface(draw.view, draw.projection, Varyings(${varyings.map((name) => `passed.${name}`)}));
      if (shaded.isDiscarded) { discard; }
      return blend(shaded, vec4f(0));
    }`;
}

function bindingsOf(device, { uniforms, attributes, textures }) {
  const bufferOf = (data, usage) => {
    const buffer = device.createBuffer({ size: data.byteLength, usage: usage | GPUBufferUsage.COPY_DST });
    device.queue.writeBuffer(buffer, 0, data);
    return { buffer };
  };
  const sampler = device.createSampler({ minFilter: 'linear', magFilter: 'linear', mipmapFilter: 'linear' });
  const ofTextures = textures.flatMap(({ levels, isTable }) => {
    const texture = device.createTexture({
      size: [levels[0].width, levels[0].height],
      mipLevelCount: levels.length,
      format: isTable ? 'r32uint' : 'rgba8unorm',
      usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
    });
    levels.forEach(({ width, height, data }, mipLevel) =>
      device.queue.writeTexture({ texture, mipLevel }, data, { bytesPerRow: 4 * width }, [width, height]),
    );
    return [
      [{ texture: { sampleType: isTable ? 'uint' : 'float' } }, texture.createView()],
      [{ sampler: {} }, sampler],
    ];
  });
  const fetched = Float32Array.from(attributes.flatMap(({ values }) => [...values]));
  const groups = [
    [[{ buffer: {} }, bufferOf(uniforms, GPUBufferUsage.UNIFORM)], ...ofTextures],
    [[{ buffer: { type: 'read-only-storage' } }, bufferOf(fetched, GPUBufferUsage.STORAGE)]],
  ];
  const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
  return groups.map((entries) => {
    const layout = device.createBindGroupLayout({
      entries: entries.map(([type], binding) => ({ binding, visibility, ...type })),
    });
    return {
      layout,
      group: device.createBindGroup({
        layout,
        entries: entries.map(([, resource], binding) => ({ binding, resource })),
      }),
    };
  });
}

/** Gives the picture, top row first. It throws at a validation error. */
async function replay(draws) {
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  device.pushErrorScope('validation');
  const targetOf = (format, usage = 0) =>
    device.createTexture({ size: [width, height], format, usage: GPUTextureUsage.RENDER_ATTACHMENT | usage });
  const texture = targetOf('rgba8unorm', GPUTextureUsage.COPY_SRC);
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view: texture.createView(), loadOp: 'clear', storeOp: 'store' }],
    depthStencilAttachment: {
      view: targetOf('depth24plus').createView(),
      depthLoadOp: 'clear',
      depthClearValue: 1,
      depthStoreOp: 'discard',
    },
  });
  for (const draw of draws) {
    const module = device.createShaderModule({ code: shaderOf(draw) });
    const bindings = bindingsOf(device, draw);
    pass.setPipeline(
      device.createRenderPipeline({
        layout: device.createPipelineLayout({ bindGroupLayouts: bindings.map(({ layout }) => layout) }),
        vertex: { module },
        fragment: { module, targets: [{ format: texture.format, blend: draw.blend }] },
        primitive: { topology: draw.topology },
        depthStencil: { format: 'depth24plus', depthWriteEnabled: draw.writesDepth, depthCompare: 'less' },
      }),
    );
    bindings.forEach(({ group }, k) => pass.setBindGroup(k, group));
    pass.draw(draw.vertices, draw.instances);
  }
  pass.end();
  const buffer = device.createBuffer({
    size: 4 * width * height,
    usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
  });
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 4 * width }, [width, height]);
  device.queue.submit([encoder.finish()]);
  const error = await device.popErrorScope();
  if (error) throw new Error(error.message);
  await buffer.mapAsync(GPUMapMode.READ);
  return new Uint8Array(buffer.getMappedRange());
}

/**
 * Gives the sum of all the levels of WebGL2's picture, and that of the differences from WebGPU's.
 * With `isFlattened`, the shifts of a distortion are drawn into the picture as colours.
 */
export async function compare(effect, { seconds, isFlattened }) {
  const canvas = new OffscreenCanvas(width, height);
  const stage = await createStage(canvas, {
    clock: 'manual',
    seed: 1,
    camera: { type: 'perspective', pitch: 15 },
  });
  const { Language } = await loadEngine();
  const { effects } = internalsOf(stage.world).host;
  const sources = {};
  const sourcesIn = (name) =>
    (sources[name] ??= [...effects].flatMap((it) => it.materialSources(Language[name])));
  const gl = canvas.getContext('webgl2');
  const draws = record(gl, sourcesIn, isFlattened);
  await stage.world.load(effect);
  stage.play(effect, { prewarm: seconds });
  stage.advance(0.01);
  const expected = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, expected);
  stage.dispose();

  const got = await replay(draws);
  const row = 4 * width;
  const flipped = (i) => (height - 1 - Math.floor(i / row)) * row + (i % row);
  return {
    light: expected.reduce((sum, level) => sum + level, 0),
    difference: expected.reduce((sum, level, i) => sum + Math.abs(level - got[flipped(i)]), 0),
  };
}
