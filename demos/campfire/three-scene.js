// The camp in three.js, for either of its renderers.
import { createParticles } from 'sparkfield/three';
import * as THREE from 'three';
import * as camp from './camp.js';

const matte = (color) => new THREE.MeshStandardMaterial({ color, roughness: 1, flatShading: true });

function solid(geometry, material, position = [0, 0, 0]) {
  const mesh = Object.assign(new THREE.Mesh(geometry, material), { castShadow: true, receiveShadow: true });
  mesh.position.set(...position);
  return mesh;
}

function trunk({ radii: [bottom, top], height, position, rotation }, material) {
  const mesh = solid(new THREE.CylinderGeometry(top, bottom, height, 7), material, position);
  mesh.rotation.set(...rotation, 0, 'YXZ');
  return mesh;
}

export async function buildScene(seed) {
  const scene = new THREE.Scene();
  scene.background = new THREE.Color(camp.night);
  scene.fog = new THREE.Fog(camp.night, camp.fog.near, camp.fog.far);
  const camera = new THREE.PerspectiveCamera(camp.eye.fov, 1, 0.5, 100);
  camera.position.set(...camp.eye.position);
  camera.lookAt(...camp.eye.target);

  const moon = Object.assign(new THREE.DirectionalLight(camp.moon.color, 1.6), { castShadow: true });
  moon.position.set(...camp.moon.position);
  moon.shadow.mapSize.set(1024, 1024);
  moon.shadow.normalBias = 0.04;
  Object.assign(moon.shadow.camera, { left: -12, right: 12, top: 12, bottom: -12 });
  const lantern = new THREE.PointLight(camp.lanternColor, 9, 8);
  const bulb = new THREE.MeshBasicMaterial({ color: new THREE.Color(camp.lanternColor).multiplyScalar(5) });
  lantern.add(new THREE.Mesh(new THREE.SphereGeometry(0.07), bulb));
  scene.add(moon, lantern, new THREE.AmbientLight(camp.moon.color, 0.15));

  scene.add(solid(new THREE.PlaneGeometry(120, 120).rotateX(-Math.PI / 2), matte('#77705c')));
  for (const [color, shapes] of Object.entries(camp.solids)) {
    const material = matte(color);
    scene.add(...shapes.map((shape) => trunk(shape, material)));
  }
  const { color, opacity } = camp.tent;
  const tent = trunk(camp.tent, Object.assign(matte(color), { opacity, transparent: true }));

  const stone = solid(new THREE.IcosahedronGeometry(0.5), matte('#b9b2a8'));
  const particles = await createParticles({ seed, meshes: { stone } });
  scene.add(tent, particles);
  return { scene, camera, particles, lantern };
}

/** Sets a renderer up for the night, and keeps it and `others` at the size of the window. */
export function mount(element, renderer, camera, ...others) {
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  renderer.shadowMap.enabled = true;
  element.append(renderer.domElement);
  function resize() {
    for (const part of [renderer, ...others]) {
      part.setPixelRatio(Math.min(devicePixelRatio, 1.5));
      part.setSize(innerWidth, innerHeight);
    }
    camera.aspect = innerWidth / innerHeight;
    camera.zoom = Math.min(1, camera.aspect / 1.3);
    camera.updateProjectionMatrix();
  }
  addEventListener('resize', resize);
  resize();
}
