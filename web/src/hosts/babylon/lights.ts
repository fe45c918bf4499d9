// The pool of lights that follow the brightest particles. Its size stays the same, since Babylon.js makes its
// shaders anew when the number of lights changes.
import { Light } from '@babylonjs/core/Lights/light.js';
import { PointLight } from '@babylonjs/core/Lights/pointLight.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { lightFields } from '../../scene/scene-view.js';

const pooled = new WeakSet<Light>();

export const isOfPool = (light: Light) => pooled.has(light);

export class LightPool {
  readonly #lights: PointLight[] = [];

  constructor(private readonly particles: Mesh) {}

  update(size: number, lightAt: (index: number) => Float32Array | undefined): void {
    const lights = this.#lights;
    while (lights.length > size) lights.pop()!.dispose();
    while (lights.length < size) lights.push(this.#create());
    lights.forEach((light, k) => {
      const found = lightAt(k);
      light.intensity = 0;
      if (!found) return;
      const range = found[lightFields.range]!;
      light.range = range * Math.abs(this.particles.absoluteScaling.y);
      // It fades evenly over its range, and so is matched with the inverse square at a third of that.
      light.intensity = found[lightFields.intensity]! * Math.min(1, 13.5 / range ** 2);
      light.diffuse.fromArray(found, lightFields.color);
      Vector3.TransformCoordinatesToRef(
        light.position.fromArray(found, lightFields.position),
        this.particles.getWorldMatrix(),
        light.position,
      );
    });
  }

  dispose(): void {
    this.update(0, () => undefined);
  }

  #create(): PointLight {
    const light = new PointLight('particles light', Vector3.Zero(), this.particles.getScene());
    pooled.add(light);
    light.specular.set(0, 0, 0);
    // Standard and PBR materials then agree. A material has room for few lights, and the scene's own come first.
    return Object.assign(light, {
      falloffType: Light.FALLOFF_STANDARD,
      renderPriority: -1,
      doNotSerialize: true,
    });
  }
}
