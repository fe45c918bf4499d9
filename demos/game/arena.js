// The floor and the walls. Particles hit the same meshes that three.js draws.
import * as THREE from 'three';

export const reach = { x: 24, z: 15 };
export const flightHeight = 1;

/** x, z, length, and degrees about y. */
const plan = [
  [-12, -6, 9, 35],
  [11, -7, 10, -25],
  [-9, 8, 8, -50],
  [14, 6, 8, 60],
  [1, -1, 5, 80],
  [0, -reach.z, 2 * reach.x + 1, 0],
  [0, reach.z, 2 * reach.x + 1, 0],
  [-reach.x, 0, 2 * reach.z - 1, 90],
  [reach.x, 0, 2 * reach.z - 1, 90],
];

export function buildArena(scene, particles) {
  const floor = new THREE.Mesh(
    new THREE.PlaneGeometry(300, 300).rotateX(-Math.PI / 2),
    new THREE.MeshStandardMaterial({ color: '#1a2140', roughness: 0.7 }),
  );
  const grid = new THREE.GridHelper(240, 80, '#1d2c5a', '#1d2c5a').translateY(0.02);
  const sun = new THREE.DirectionalLight('#b8c8ff', 1.8);
  sun.position.set(-6, 10, 5);
  scene.add(floor, grid, sun, new THREE.HemisphereLight('#7088ff', '#180c20', 0.9));
  particles.addCollider(floor);

  const stone = new THREE.MeshStandardMaterial({ color: '#39456e', roughness: 0.5 });
  const neon = new THREE.MeshBasicMaterial({ color: new THREE.Color('#3aa0ff').multiplyScalar(2) });
  return plan.map(([x, z, length, degrees]) => {
    const wall = new THREE.Mesh(new THREE.BoxGeometry(length, 2, 1), stone);
    wall.position.set(x, 1, z);
    wall.rotation.y = THREE.MathUtils.degToRad(degrees);
    scene.add(wall.add(new THREE.Mesh(new THREE.BoxGeometry(length - 0.6, 0.06, 0.14), neon).translateY(1)));
    wall.updateMatrixWorld();
    particles.addCollider(wall);
    return wall;
  });
}

const nearest = new THREE.Vector3();
const half = new THREE.Vector3();

/** Pushes a ball out of the walls, and bounces its velocity off them. */
export function bounceOffWalls(walls, position, velocity, radius) {
  for (const wall of walls) {
    const { width, height, depth } = wall.geometry.parameters;
    half.set(width, height, depth).divideScalar(2);
    wall.localToWorld(wall.worldToLocal(nearest.copy(position)).clamp(half.clone().negate(), half));
    const away = nearest.subVectors(position, nearest).setY(0);
    const depthIn = radius - away.length();
    if (depthIn <= 0) continue;
    position.addScaledVector(away.normalize(), depthIn);
    if (velocity.dot(away) < 0) velocity.reflect(away);
  }
}
