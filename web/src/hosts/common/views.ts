// A view for each camera that draws a world.

/** A view is freed once so many other pictures have been made, as its camera may be gone. */
const patience = 240;

export class Views<Camera, View extends { dispose(): void }> {
  readonly #all = new Map<Camera, { view: View; used: number }>();
  #pictures = 0;

  constructor(private readonly create: (camera: Camera) => View) {}

  /** For a new picture. */
  use(camera: Camera): View {
    if (!this.#all.has(camera)) this.#all.set(camera, { view: this.create(camera), used: 0 });
    const entry = this.#all.get(camera)!;
    entry.used = ++this.#pictures;
    if (this.#all.size > 1) this.#all.forEach(this.#dropIfIdle);
    return entry.view;
  }

  find(camera: Camera): View | undefined {
    return this.#all.get(camera)?.view;
  }

  dispose(): void {
    for (const { view } of this.#all.values()) view.dispose();
    this.#all.clear();
  }

  readonly #dropIfIdle = ({ view, used }: { view: View; used: number }, camera: Camera) => {
    if (this.#pictures - used > patience && this.#all.delete(camera)) view.dispose();
  };
}
