// The floor of the lit scene and its sun, at the scale of the effect.
import type { Effect } from 'sparkfield';
import { BoxGeometry, Color, DataTexture, DirectionalLight, Group, Mesh, MeshStandardMaterial } from 'three';
import { LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import type { Lens } from '../guides/lens.js';
import { Part } from '../guides/values.js';
import { USUAL_VIEW } from '../model/view.js';

/** From the middle to the edge, in sizes of the effect's view. */
const REACH = 8;

/** Where the effect has its own stand-in for a floor, or seems to stand. Else under all that it shows. */
function heightOf(root: Effect): number {
  for (const { colliders = [] } of Object.values(root.particles)) {
    for (const collider of colliders) {
      if (collider.type !== 'plane' || !collider.fallback) continue;
      const part = new Part(root, [], 'Collider', { ...collider });
      const [[x, y, z], height] = [part.vector('normal').value, part.vector('center').value[1]];
      if (!x && !z && y > 0 && Number.isFinite(height)) return height;
    }
  }
  const { center = [0, 0, 0], size }: NonNullable<Effect['view']> = root.view ?? USUAL_VIEW;
  const bottom = center[1] - size[1] / 2;
  return bottom < 0 && bottom > -size[1] / 4 ? 0 : bottom;
}

function checks(): DataTexture {
  const side = 16;
  const texels = Uint8Array.from({ length: 4 * side * side }, (_, i) => {
    const [x, y] = [(i >> 2) % side, Math.floor((i >> 2) / side)];
    return x < side / 2 === y < side / 2 ? 255 : 200;
  });
  return Object.assign(new DataTexture(texels, side, side), {
    ...{ wrapS: RepeatWrapping, wrapT: RepeatWrapping, anisotropy: 8, needsUpdate: true },
    ...{ minFilter: LinearMipmapLinearFilter, generateMipmaps: true },
  });
}

export class Ground extends Group {
  reach = REACH;
  readonly #checks = checks();
  /** A slab, so that a flat view from the side shows it too. */
  readonly #floor = new Mesh(
    new BoxGeometry(2, 1, 2).translate(0, -0.5, 0),
    new MeshStandardMaterial({ map: this.#checks, roughness: 0.9 }),
  );
  readonly #sun = new DirectionalLight('#fff1dc', 2.2);

  constructor() {
    super();
    this.#floor.receiveShadow = this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.set(1024, 1024);
    this.add(this.#floor, this.#sun, this.#sun.target);
  }

  fit(effect: Effect): void {
    const { center = [0, 0, 0], size }: NonNullable<Effect['view']> = effect.view ?? USUAL_VIEW;
    const extent = Math.max(...size);
    this.reach = REACH * extent;
    this.position.set(center[0], heightOf(effect), center[2]);
    this.#floor.scale.setScalar(this.reach);
    // A square is one unit wide, or a power of ten that suits the view.
    this.#checks.repeat.setScalar(this.reach / 10 ** Math.round(Math.log10(extent / 10)));
    this.#sun.position.set(-0.8, 1.6, 0.9).multiplyScalar(extent);
    const { shadow } = this.#sun;
    Object.assign(shadow.camera, { left: -extent, right: extent, top: extent, bottom: -extent });
    Object.assign(shadow.camera, { near: extent / 100, far: 4 * extent }).updateProjectionMatrix();
    shadow.normalBias = extent / 400;
  }

  /** From below it would hide everything. */
  face({ eye, back }: Lens, background: Color): void {
    this.#floor.visible = eye ? eye[1] > this.position.y : back[1] >= 0;
    this.#floor.material.color.set('#5c606b').lerp(background, 0.6);
  }

  override dispose(): void {
    for (const part of [this.#checks, this.#floor.geometry, this.#floor.material, this.#sun]) part.dispose();
  }
}
