// Drifting mines. Each has a collider that moves with it, so bolts and shards can hit it.
import { explosion, portal } from 'sparkfield/presets';
import * as THREE from 'three';
import { bounceOffWalls, flightHeight } from './arena.js';
import { shrapnel } from './effects.js';

const radius = 1;
const returnSeconds = 6;
/** A portal opens this long before a mine comes back. */
const gateSeconds = 1.5;
const homes = [
  [-5, -9],
  [-2, -11],
  [2, -9],
  [7, 2],
  [8, 8],
  [4, 10],
  [-18, 2],
  [-19, -10],
  [-16, 6],
  [19, -3],
  [20, -11],
  [20, 11],
];

export class Mines {
  destroyed = 0;
  #particles;
  #flash = new THREE.PointLight('#ff8a40', 0);

  constructor(scene, particles) {
    this.#particles = particles;
    const shell = new THREE.MeshStandardMaterial({ color: '#5a2440', roughness: 0.4, flatShading: true });
    const glow = new THREE.MeshBasicMaterial({ color: new THREE.Color('#ff3860').multiplyScalar(4) });
    this.all = homes.map(([x, z], i) => {
      const mesh = new THREE.Mesh(new THREE.IcosahedronGeometry(0.8 * radius), shell);
      mesh.add(new THREE.Mesh(new THREE.TorusGeometry(0.9 * radius, 0.05, 6, 24), glow));
      scene.add(mesh);
      const velocity = new THREE.Vector3(Math.cos(2.4 * i), 0, Math.sin(2.4 * i));
      return this.#arm({ mesh, velocity, home: [x, flightHeight, z] });
    });
    scene.add(this.#flash);
  }

  /** Sets off the mine at a point where a particle hit something. False if there is none. */
  hit(position) {
    const point = new THREE.Vector3(...position);
    const mine = this.all.find(({ mesh }) => mesh.visible && mesh.position.distanceTo(point) < 1.1 * radius);
    if (!mine) return false;
    mine.collider.remove();
    mine.mesh.visible = false;
    mine.wait = returnSeconds;
    this.destroyed++;
    this.#flash.position.copy(mine.mesh.position).setY(3);
    this.#flash.intensity = 400;
    const { x, z } = mine.mesh.position;
    this.#particles.play(explosion, { position: [x, 0.05, z], scale: 0.6 });
    const fx = this.#particles.play(shrapnel, { position: [x, flightHeight, z] });
    fx.on('collision', 'shard', (event) => this.hit(event.position));
    return true;
  }

  nearest(point) {
    const distance = ({ mesh }) => (mesh.visible ? mesh.position.distanceTo(point) : Infinity);
    return this.all.reduce((best, mine) => (distance(mine) < distance(best) ? mine : best)).mesh.position;
  }

  update(seconds, walls) {
    this.#flash.intensity *= Math.exp(-5 * seconds);
    for (const mine of this.all) {
      const { mesh, velocity } = mine;
      if (!mesh.visible) {
        mine.wait -= seconds;
        if (mine.wait < gateSeconds)
          mine.gate ??= this.#particles.play(portal, {
            position: mine.home,
            rotation: [-60, 0, 0],
            scale: 0.4,
          });
        if (mine.wait < 0) this.#arm(mine);
        continue;
      }
      bounceOffWalls(walls, mesh.position.addScaledVector(velocity, seconds), velocity, radius);
      mesh.rotation.x += seconds;
      mesh.rotation.y += velocity.x * seconds;
      mesh.scale.setScalar(THREE.MathUtils.damp(mesh.scale.x, 1, 6, seconds));
      mine.collider.set({ center: mesh.position.toArray() });
    }
  }

  #arm(mine) {
    mine.gate?.stop();
    mine.gate = undefined;
    mine.mesh.position.fromArray(mine.home);
    mine.mesh.scale.setScalar(mine.collider ? 0.01 : 1);
    mine.mesh.visible = true;
    mine.collider = this.#particles.world.addCollider({ type: 'sphere', radius, center: mine.home });
    return mine;
  }
}
