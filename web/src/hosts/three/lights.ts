// The pool of lights that follow the brightest particles. Its size stays the same, since three.js makes all its
// shaders anew when the number of lights changes.
import { type Object3D, PointLight, SRGBColorSpace } from 'three';
import { lightFields } from '../../scene/scene-view.js';

export class LightPool {
  readonly #lights: PointLight[] = [];

  constructor(
    private readonly parent: Object3D,
    private readonly particles: Object3D,
  ) {}

  update(size: number, lightAt: (index: number) => Float32Array | undefined): void {
    const lights = this.#lights;
    while (lights.length > size) lights.pop()!.removeFromParent().dispose();
    while (lights.length < size) this.parent.add((lights[lights.length] = new PointLight()));
    const { matrixWorld } = this.particles;
    const scale = size ? matrixWorld.getMaxScaleOnAxis() : 1;
    for (let k = 0; k < size; k++) {
      const [light, found] = [lights[k]!, lightAt(k)];
      light.layers.enableAll();
      // A white surface gives back a share of one in pi.
      light.intensity = found ? Math.PI * scale ** 2 * found[lightFields.intensity]! : 0;
      if (!found) continue;
      const { color } = lightFields;
      light.color.setRGB(found[color]!, found[color + 1]!, found[color + 2]!, SRGBColorSpace);
      light.distance = scale * found[lightFields.range]!;
      light.matrixWorld.setPosition(
        light.position.fromArray(found, lightFields.position).applyMatrix4(matrixWorld),
      );
    }
  }

  dispose(): void {
    this.update(0, () => undefined);
  }
}
