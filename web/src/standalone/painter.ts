// Draws batches in a context. One is kept for each, so that a second play links nothing.
import { SparkfieldError } from '../errors.js';
import type { Batch } from './batch.js';
import type { Look } from './compiled.js';
import type { Pictures, Textures } from './pictures.js';

/** What the batches of one play are drawn with. */
export interface Scene {
  /** The start of the uniform block: the view, the projection, and the height in pixels. */
  readonly camera: Float32Array;
  /** Whether the page shows through the canvas. */
  readonly showsPage: boolean;
  readonly lists: readonly number[];
  readonly pictures: Pictures | undefined;
}

const prelude = '#version 300 es\nprecision highp float;precision highp int;';
/** In the uniform block. */
const isLightPass = 33;

const painters = new WeakMap<WebGL2RenderingContext, Painter>();

export class Painter {
  readonly #gl: WebGL2RenderingContext;
  /** By their vertex shaders, and then their fragment shaders. */
  readonly #programs: Record<string, Record<string, WebGLProgram>> = {};
  readonly #unchecked: WebGLProgram[] = [];
  readonly #textures: Textures = new WeakMap();

  private constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    painters.set(gl, this);
    gl.canvas.addEventListener('webglcontextlost', () => painters.delete(gl), { once: true });
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    gl.enable(gl.BLEND);
  }

  /** The context is not lost. */
  static of(gl: WebGL2RenderingContext): Painter {
    return painters.get(gl) ?? new Painter(gl);
  }

  /** It does not wait for the result. */
  link({ vertex, fragment }: Look): WebGLProgram {
    const gl = this.#gl;
    const known = (this.#programs[vertex] ??= {});
    if (known[fragment]) return known[fragment];
    const program = gl.createProgram();
    for (const [type, text] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ] as const) {
      const shader = gl.createShader(type)!;
      gl.shaderSource(shader, prelude + text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.flush();
    this.#unchecked.push(program);
    return (known[fragment] = program);
  }

  /** Of the instances from one to another. */
  draw({ look, block, instances }: Batch, from: number, to: number, scene: Scene): void {
    const gl = this.#gl;
    const { floats, blend, lightPass, listsAt } = look;
    const program = this.link(look);
    gl.useProgram(program);
    gl.bufferData(gl.ARRAY_BUFFER, instances, gl.STREAM_DRAW, from * floats, (to - from) * floats);
    for (let location = 0; 4 * location < floats; location++) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribDivisor(location, 1);
      gl.vertexAttribPointer(
        location,
        Math.min(4, floats - 4 * location),
        gl.FLOAT,
        false,
        4 * floats,
        16 * location,
      );
    }
    block.set(scene.camera);
    if (listsAt) block.set(scene.lists, listsAt);
    scene.pictures?.bind(gl, program, look, block, this.#textures);

    const pass = (factors: Look['blend'], isLight: number) => {
      block[isLightPass] = isLight;
      gl.bufferData(gl.UNIFORM_BUFFER, block, gl.STREAM_DRAW);
      gl.blendFuncSeparate(...factors);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, to - from);
    };
    pass(blend, 0);
    if (lightPass && scene.showsPage) pass(lightPass, 1);
  }

  /** Before any draw of a frame, since an answer would also wait for the device to finish that. */
  checkLinks(): void {
    const gl = this.#gl;
    for (const program of this.#unchecked.splice(0)) {
      if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) continue;
      painters.delete(gl); // So that the next play hears of it too.
      throw new SparkfieldError('no-webgl2', `The driver refused a shader: ${gl.getProgramInfoLog(program)}`);
    }
  }
}
