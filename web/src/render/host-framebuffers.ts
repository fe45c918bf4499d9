import type { EmscriptenGL } from '../engine/load.js';

/**
 * Gives the host's bound framebuffers names, so that a renderer that leaves them can find its way back.
 * Returns what takes the names away again.
 */
export function nameFramebuffers(gl: WebGL2RenderingContext, tables: EmscriptenGL): () => void {
  const bound = [gl.DRAW_FRAMEBUFFER_BINDING, gl.READ_FRAMEBUFFER_BINDING].map(
    (binding) => gl.getParameter(binding) as WebGLFramebuffer | null,
  );
  const names = [...new Set(bound)].flatMap((framebuffer) => {
    if (!framebuffer) return [];
    // The table only grows, so a framebuffer keeps its name from one frame to the next.
    const named = framebuffer as { name?: number };
    named.name ??= tables.getNewId(tables.framebuffers);
    tables.framebuffers[named.name] = framebuffer;
    return named.name;
  });
  return () => names.forEach((name) => (tables.framebuffers[name] = null));
}
