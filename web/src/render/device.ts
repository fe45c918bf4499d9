// Lends a WebGL context to the C++ renderer, and sees it through being lost and restored.
import type { Programs } from '#engine';
import type { Engine } from '../engine/load.js';

/** Something that keeps GL objects in a device. */
export interface DeviceUser {
  /** Forgets them all. The context is current, and may be lost. */
  dropObjects(): void;
  /** The context works again. */
  restored(): void;
}

const devices = new WeakMap<WebGL2RenderingContext, Device>();

export class Device {
  readonly #users = new Set<DeviceUser>();
  readonly #engine: Engine;
  readonly #handle: number;
  #programs: Programs | undefined;
  #tellsProgress = false;
  #longestTexture: number | null = null;

  /** The one device of a context. It lasts until its last user leaves. */
  static join(engine: Engine, gl: WebGL2RenderingContext, user: DeviceUser): Device {
    const device = devices.get(gl) ?? new Device(engine, gl);
    device.#users.add(user);
    return device;
  }

  private constructor(
    engine: Engine,
    readonly gl: WebGL2RenderingContext,
  ) {
    this.#engine = engine;
    this.#handle = engine.GL.registerContext(gl, { majorVersion: 2 });
    devices.set(gl, this);
    this.#listen('addEventListener');
  }

  /** Points C++'s GL calls at this context. */
  makeCurrent(): void {
    this.#engine.GL.makeContextCurrent(this.#handle);
  }

  get programs(): Programs {
    if (!this.#programs) {
      // A restored context starts with its extensions off.
      this.#tellsProgress = !!this.gl.getExtension('KHR_parallel_shader_compile');
      this.#programs = new this.#engine.Programs();
    }
    return this.#programs;
  }

  /** In pixels. A lost context does not tell, and gets the least that WebGL2 promises. */
  get longestTexture(): number {
    return (this.#longestTexture ??= this.gl.getParameter(this.gl.MAX_TEXTURE_SIZE) as number | null) ?? 2048;
  }

  /** False too where the browser cannot tell without waiting. The first draw then does the waiting. */
  get isLinking(): boolean {
    if (!this.#programs || !this.#tellsProgress || this.gl.isContextLost()) return false;
    this.makeCurrent();
    return this.#programs.isLinking();
  }

  /** False if the context cannot render to half floats. */
  enableFloatTargets(): boolean {
    return ['float', 'half_float'].some((kind) => this.gl.getExtension(`EXT_color_buffer_${kind}`));
  }

  leave(user: DeviceUser): void {
    this.makeCurrent();
    user.dropObjects();
    this.#users.delete(user);
    if (this.#users.size) return;
    this.#dropPrograms();
    this.#listen('removeEventListener');
    // Emscripten would keep the context, and so its canvas, alive.
    this.#engine.GL.makeContextCurrent(0);
    this.#engine.GL.deleteContext(this.#handle);
    devices.delete(this.gl);
  }

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    this.gl.canvas[method]('webglcontextlost', this.#onLost);
    this.gl.canvas[method]('webglcontextrestored', this.#onRestored);
  }

  #dropPrograms(): void {
    this.#programs?.delete();
    this.#programs = undefined;
  }

  readonly #onLost = (event: Event) => {
    event.preventDefault(); // Asks the browser to restore it.
    this.makeCurrent();
    for (const user of this.#users) user.dropObjects();
    this.#dropPrograms();
  };

  readonly #onRestored = () => {
    for (const user of this.#users) user.restored();
  };
}
