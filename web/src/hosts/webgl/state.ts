import { uniformBinding } from '../common/state-guard.js';

/**
 * Sets the GL state that the renderer relies on. Gives a function that
 * puts back the caller's, after `guardState` has put back the bindings. The tests of depth, stencil and
 * scissor stay the caller's.
 */
export function useOwnState(gl: WebGL2RenderingContext, textureUnits: number): () => void {
  const undo: (() => void)[] = [];
  /** Remembers some parameters, and sets them if `own` is given. */
  function keep<Values extends unknown[]>(names: GLenum[], set: (...values: Values) => void, own?: Values) {
    const found = names.map((name) => gl.getParameter(name) as unknown) as Values;
    undo.push(() => set(...found));
    if (own) set(...own);
  }
  const unbind = (binding: GLenum, target: GLenum) =>
    keep([binding], (buffer: WebGLBuffer | null) => gl.bindBuffer(target, buffer), [null]);

  for (const switched of [gl.BLEND, gl.CULL_FACE, gl.SAMPLE_ALPHA_TO_COVERAGE])
    keep([switched], (isOn: boolean) => (isOn ? gl.enable(switched) : gl.disable(switched)), [false]);
  keep(
    [gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA],
    gl.blendFuncSeparate.bind(gl),
  );
  keep([gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA], gl.blendEquationSeparate.bind(gl), [
    gl.FUNC_ADD,
    gl.FUNC_ADD,
  ]);
  keep([gl.DEPTH_WRITEMASK], gl.depthMask.bind(gl), [false]);

  const unpacking = [gl.UNPACK_ALIGNMENT, gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_ROWS, gl.UNPACK_SKIP_PIXELS];
  for (const name of unpacking)
    keep([name], (value: number) => gl.pixelStorei(name, value), [name === gl.UNPACK_ALIGNMENT ? 4 : 0]);
  unbind(gl.PIXEL_UNPACK_BUFFER_BINDING, gl.PIXEL_UNPACK_BUFFER);
  unbind(gl.PIXEL_PACK_BUFFER_BINDING, gl.PIXEL_PACK_BUFFER);
  unbind(gl.COPY_READ_BUFFER_BINDING, gl.COPY_READ_BUFFER);
  unbind(gl.COPY_WRITE_BUFFER_BINDING, gl.COPY_WRITE_BUFFER);

  keep([gl.UNIFORM_BUFFER_BINDING], (buffer: WebGLBuffer | null) => gl.bindBuffer(gl.UNIFORM_BUFFER, buffer));
  const [block, start, size] = [
    gl.UNIFORM_BUFFER_BINDING,
    gl.UNIFORM_BUFFER_START,
    gl.UNIFORM_BUFFER_SIZE,
  ].map((name) => gl.getIndexedParameter(name, uniformBinding) as unknown) as [
    WebGLBuffer | null,
    number,
    number,
  ];
  if (size) undo.push(() => gl.bindBufferRange(gl.UNIFORM_BUFFER, uniformBinding, block, start, size));

  // A sampler would overrule the filters of the renderer's textures.
  keep([gl.ACTIVE_TEXTURE], gl.activeTexture.bind(gl));
  for (let unit = textureUnits; unit--;) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    keep([gl.SAMPLER_BINDING], (sampler: WebGLSampler | null) => gl.bindSampler(unit, sampler), [null]);
  }
  return () => undo.reverse().forEach((step) => step());
}
