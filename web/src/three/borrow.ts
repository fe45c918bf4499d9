import type { WebGLRenderer } from 'three';

/** As `uniform_binding` in native/render/uniform_blocks.hpp. */
const uniformBinding = 23;

/**
 * Gives a function that puts back the GL state that the renderer changes, which three.js remembers and
 * would not set again. It asks only for bindings and for how pictures unpack, which a page keeps itself.
 * Most other queries make Firefox wait for the GPU.
 */
export function borrowContext(renderer: WebGLRenderer): () => void {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
  const vertexArray = gl.getParameter(gl.VERTEX_ARRAY_BINDING) as WebGLVertexArrayObject | null;
  const buffer = gl.getParameter(gl.ARRAY_BUFFER_BINDING) as WebGLBuffer | null;
  const uniformBuffer = gl.getParameter(gl.UNIFORM_BUFFER_BINDING) as WebGLBuffer | null;
  const block = gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, uniformBinding) as WebGLBuffer | null;
  renderer.state.activeTexture(gl.TEXTURE0); // The only unit that is used. This way, three.js knows.
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
  // Left on, these would turn the renderer's textures over, or darken them.
  const unpacking = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter((name) =>
    gl.getParameter(name),
  );
  for (const name of unpacking) gl.pixelStorei(name, false);

  return () => {
    for (const name of unpacking) gl.pixelStorei(name, true);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, uniformBinding, block); // three.js binds only whole buffers.
    gl.bindBuffer(gl.UNIFORM_BUFFER, uniformBuffer);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bindVertexArray(vertexArray);
    gl.useProgram(program);
  };
}
