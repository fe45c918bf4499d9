// The textures that a frame draws into on its way. Each is made on first need, and freed when it lies idle.
import { createTexture, type Texture } from './textures.js';

/** In frames. */
const patience = 120;

export class Targets {
  readonly #known = new Map<string, Texture & { usedIn: number }>();
  #frame = 0;

  constructor(private readonly device: GPUDevice) {}

  get(name: string, format: GPUTextureFormat, width: number, height: number): Texture {
    let known = this.#known.get(name);
    if (
      known?.texture.width !== width ||
      known.texture.height !== height ||
      known.texture.format !== format
    ) {
      known?.texture.destroy();
      this.#known.set(name, (known = { ...createTexture(this.device, format, [width, height]), usedIn: 0 }));
    }
    known.usedIn = this.#frame;
    return known;
  }

  endFrame(): void {
    this.#frame++;
    this.#known.forEach(this.#dropIfIdle);
  }

  readonly #dropIfIdle = ({ texture, usedIn }: Texture & { usedIn: number }, name: string) => {
    if (this.#frame - usedIn > patience && this.#known.delete(name)) texture.destroy();
  };
}
