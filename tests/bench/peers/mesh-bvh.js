// What a game does without us: arrays of particles, and for each a ray that is no longer than its step.
import { DoubleSide, PlaneGeometry, Ray } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

export function hills(side, cells, heightAt) {
  const geometry = new PlaneGeometry(side, side, cells, cells).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) position.setY(i, heightAt(position.getX(i), position.getZ(i)));
  return geometry;
}

export function rays(geometry, { count, width, height, speed, life, kill, bounce, dt, gravity }) {
  const start = performance.now();
  const bvh = new MeshBVH(geometry);
  const built = performance.now() - start;
  const [places, velocities] = [new Float32Array(3 * count), new Float32Array(3 * count)];
  const ages = Float32Array.from({ length: count }, () => life * Math.random());
  const spread = (size) => size * (Math.random() - 0.5);
  function spawn(i) {
    places.set([spread(width), height + spread(4), spread(width)], 3 * i);
    velocities.set([0, -speed * (0.65 + spread(0.7)), 0], 3 * i);
  }
  for (let i = 0; i < count; i++) spawn(i);

  const ray = new Ray();
  const { origin, direction } = ray;
  function move(i) {
    velocities[3 * i + 1] -= gravity * dt;
    const pace = direction.fromArray(velocities, 3 * i).length();
    origin.fromArray(places, 3 * i);
    direction.divideScalar(pace);
    const hit = bvh.raycastFirst(ray, DoubleSide, 0, pace * dt);
    if (!hit) return origin.addScaledVector(direction, pace * dt).toArray(places, 3 * i);
    if (kill) return (ages[i] = life);
    const { normal } = hit.face;
    hit.point.addScaledVector(normal, 1e-3).toArray(places, 3 * i);
    direction.addScaledVector(normal, -(1 + bounce) * direction.dot(normal));
    direction.multiplyScalar(pace).toArray(velocities, 3 * i);
  }
  return {
    built,
    places: () => Array.from({ length: count }, (_, i) => places.subarray(3 * i, 3 * i + 3)),
    step() {
      for (let i = 0; i < count; i++) {
        move(i);
        if ((ages[i] += dt) < life) continue;
        ages[i] = 0;
        spawn(i);
      }
    },
  };
}
