/** As `uniform_binding` in native/webgl/uniform_blocks.hpp. */
export const uniformBinding = 23;

/**
 * Gives a function that puts back the GL state that the renderer changes, which the host remembers and
 * would not set again. It asks only for bindings and for how pictures unpack, which a page keeps itself.
 * Most other queries make Firefox wait for the GPU. Texture unit 0 must be the active one.
 */
export function guardState(gl: WebGL2RenderingContext, textureUnits: number): () => void {
  const program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
  const vertexArray = gl.getParameter(gl.VERTEX_ARRAY_BINDING) as WebGLVertexArrayObject | null;
  const buffer = gl.getParameter(gl.ARRAY_BUFFER_BINDING) as WebGLBuffer | null;
  const uniformBuffer = gl.getParameter(gl.UNIFORM_BUFFER_BINDING) as WebGLBuffer | null;
  const block = gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, uniformBinding) as WebGLBuffer | null;
  const textures = Array.from({ length: textureUnits }, (_, unit) => {
    if (unit) gl.activeTexture(gl.TEXTURE0 + unit);
    return gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
  });
  // Left on, these would turn the renderer's textures over, or darken them.
  const unpacking = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter((name) =>
    gl.getParameter(name),
  );
  for (const name of unpacking) gl.pixelStorei(name, false);

  return () => {
    for (const name of unpacking) gl.pixelStorei(name, true);
    for (let unit = textureUnits; unit--;) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, textures[unit]!);
    }
    gl.bindBufferBase(gl.UNIFORM_BUFFER, uniformBinding, block); // Hosts bind only whole buffers there.
    gl.bindBuffer(gl.UNIFORM_BUFFER, uniformBuffer);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bindVertexArray(vertexArray);
    gl.useProgram(program);
  };
}
