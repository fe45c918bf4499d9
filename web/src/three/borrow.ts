/** As `uniform_binding` in native/render/uniform_blocks.hpp. */
const uniformBinding = 23;

/**
 * Runs `draw`, then puts back the GL state that the renderer changes, which three.js remembers and
 * would not set again. Browsers answer these queries without waiting for the GPU.
 */
export function borrowContext(gl: WebGL2RenderingContext, draw: () => void): void {
  if (gl.isContextLost()) return;
  const program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
  const vertexArray = gl.getParameter(gl.VERTEX_ARRAY_BINDING) as WebGLVertexArrayObject | null;
  const buffer = gl.getParameter(gl.ARRAY_BUFFER_BINDING) as WebGLBuffer | null;
  const uniformBuffer = gl.getParameter(gl.UNIFORM_BUFFER_BINDING) as WebGLBuffer | null;
  const block = gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, uniformBinding) as WebGLBuffer | null;
  const activeUnit = gl.getParameter(gl.ACTIVE_TEXTURE) as number;
  gl.activeTexture(gl.TEXTURE0);
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
  // Left on, these would turn the renderer's textures over, or darken them.
  const unpacking = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter((name) =>
    gl.getParameter(name),
  );
  for (const name of unpacking) gl.pixelStorei(name, false);

  try {
    draw();
  } finally {
    for (const name of unpacking) gl.pixelStorei(name, true);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.activeTexture(activeUnit);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, uniformBinding, block); // three.js binds only whole buffers.
    gl.bindBuffer(gl.UNIFORM_BUFFER, uniformBuffer);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bindVertexArray(vertexArray);
    gl.useProgram(program);
  }
}
