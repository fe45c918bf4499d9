import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';

const castersOf = (mesh: AbstractMesh) =>
  mesh
    .getScene()
    .lights.flatMap((light) =>
      [...(light.getShadowGenerators()?.values() ?? [])].map((it) => it.getShadowMap()?.renderList),
    );

export const castsShadows = (mesh: AbstractMesh) =>
  castersOf(mesh).some((casters) => !casters || casters.includes(mesh));

/** Keeps a mesh among the casters of just those generators that have any of `models`. */
export function castShadowsAs(mesh: AbstractMesh, models: AbstractMesh[]): void {
  for (const casters of castersOf(mesh)) {
    const place = casters?.indexOf(mesh) ?? -1;
    const casts = models.some((model) => casters?.includes(model));
    if (casts && place < 0) casters?.push(mesh);
    if (!casts && place >= 0) casters?.splice(place, 1);
  }
}
