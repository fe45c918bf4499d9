export { pointsFromImage, type ImagePointsOptions, type Pixels } from './image.js';
export { pointsFromMesh, type Mesh, type MeshPointsOptions } from './mesh.js';
export type { GridPoints, Points } from './shape.js';
export { pointsFromText, type TextPointsOptions } from './text.js';
export type { Triangles } from '../effect/triangles.js';
export type { GeometryLike } from '../host-values.js';
