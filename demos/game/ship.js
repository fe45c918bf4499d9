// The ship, with the effects that are attached to it.
import * as THREE from 'three';
import { bounceOffWalls, flightHeight } from './arena.js';
import { gun, thruster } from './effects.js';

const reloadSeconds = 0.16;
/** It fires these in turn. */
const shots = [
  { color: '#50ffb0', variables: { damage: 2 } },
  { color: '#50c0ff', variables: { damage: 1 } },
];
const nozzles = [-0.55, 0.55];

/** Its nose points along -z. */
function buildHull() {
  const outline = [
    [0, 1.7],
    [0.45, 0.3],
    [1.5, -0.9],
    [0.8, -0.7],
    [-0.8, -0.7],
    [-1.5, -0.9],
    [-0.45, 0.3],
  ];
  const shape = new THREE.Shape(outline.map((point) => new THREE.Vector2(...point)));
  const bevel = { depth: 0.05, bevelSize: 0.12, bevelThickness: 0.15, bevelSegments: 1 };
  const paint = (color) => new THREE.MeshStandardMaterial({ color, roughness: 0.45, flatShading: true });
  const hull = new THREE.Mesh(
    new THREE.ExtrudeGeometry(shape, bevel).rotateX(-Math.PI / 2),
    paint('#cdd6ee'),
  );
  hull.add(
    new THREE.Mesh(
      new THREE.OctahedronGeometry(0.34).scale(1, 1, 2.4).translate(0, 0.22, -0.2),
      paint('#ff8a30'),
    ),
  );
  const engine = new THREE.CylinderGeometry(0.26, 0.2, 0.9, 8).rotateX(Math.PI / 2);
  return hull.add(
    ...nozzles.map((x) =>
      new THREE.Mesh(engine, paint('#55608a')).translateX(x).translateY(0.12).translateZ(0.6),
    ),
  );
}

export class Ship {
  object = new THREE.Group();
  velocity = new THREE.Vector3();
  #hull = buildHull();
  #thrusters;
  #power = 0.2;
  #reload = 0;
  #fired = 0;

  constructor(particles) {
    this.object.add(this.#hull).position.set(-5, flightHeight, 4);
    this.object.add(new THREE.PointLight('#4090ff', 25).translateZ(2.2).translateY(0.4));
    this.#thrusters = nozzles.map((x) =>
      particles.play(thruster, { parent: this.#hull, position: [x, 0.12, 1.15], up: [0, 0, 1] }),
    );
    this.gun = particles.play(gun, { parent: this.object, position: [0, 0, -1.4], up: [0, 0, -1] });
  }

  /** How to turn, from -1 for right to 1 for left, to face a point. */
  turnTowards(point) {
    const { x, z } = this.object.worldToLocal(point.clone());
    return THREE.MathUtils.clamp(3 * Math.atan2(-x, -z), -1, 1);
  }

  update(seconds, { turn, thrust, fire }, walls) {
    const { object, velocity } = this;
    const { damp } = THREE.MathUtils;
    object.rotation.y += 3.2 * turn * seconds;
    this.#hull.rotation.z = damp(this.#hull.rotation.z, 0.6 * turn, 7, seconds);
    const ahead = new THREE.Vector3(0, 0, -1).applyQuaternion(object.quaternion);
    velocity.addScaledVector(ahead, thrust ? 20 * seconds : 0).multiplyScalar(Math.exp(-1.5 * seconds));
    bounceOffWalls(walls, object.position.addScaledVector(velocity, seconds), velocity, 1.6);

    this.#power = damp(this.#power, thrust ? 1 : 0.2, 10, seconds);
    for (const fx of this.#thrusters) fx.set({ power: this.#power });
    this.#reload -= seconds;
    if (fire && this.#reload <= 0) {
      this.#reload = reloadSeconds;
      this.gun.emit(1, shots[this.#fired++ % shots.length]);
    }
  }
}
