// Drifting mines. Each has a collider that moves with it, so bolts and shards can hit it.
import { portal } from 'sparkfield/presets';
import * as THREE from 'three';
import { bounceOffWalls, flightHeight } from './arena.js';
import { blast } from './effects.js';

const radius = 1;
const health = 2;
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
      const mine = { mesh, velocity, home: [x, flightHeight, z] };
      mine.collider = particles.addCollider({ type: 'sphere', radius, parent: mesh, object: mine });
      return this.#arm(mine);
    });
    scene.add(this.#flash);
  }

  /** Takes the collision of a bolt or a shard. False if what it hit is no mine. */
  hit({ collider, variables }) {
    const mine = collider.object;
    if (!this.all.includes(mine)) return false;
    mine.health -= variables.damage;
    if (mine.health <= 0 && mine.mesh.visible) this.#destroy(mine);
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
    }
  }

  #destroy(mine) {
    const { mesh, collider } = mine;
    collider.set({ layers: [] });
    mesh.visible = false;
    mine.wait = returnSeconds;
    this.destroyed++;
    this.#flash.position.copy(mesh.position).setY(3);
    this.#flash.intensity = 400;
    this.#particles.play(blast, { mesh }).on('collision', 'shard', (event) => this.hit(event));
  }

  #arm(mine) {
    mine.gate?.stop();
    mine.gate = undefined;
    mine.mesh.position.fromArray(mine.home);
    mine.mesh.scale.setScalar(mine.wait < 0 ? 0.01 : 1);
    mine.mesh.visible = true;
    mine.health = health;
    mine.collider.set({ layers: [0] });
    return mine;
  }
}
