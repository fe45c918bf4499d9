import { impact, portal } from 'sparkfield/presets';
import { createParticles } from 'sparkfield/three';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { runGame } from '../shared/game.js';
import { buildArena } from './arena.js';
import * as effects from './effects.js';
import { Mines } from './mines.js';
import { createPilot } from './pilot.js';
import { Ship } from './ship.js';

/** Gives the function that draws. Particles write linear light, so three.js's bloom sees their `intensity`. */
function createView(element, scene, camera) {
  const renderer = new THREE.WebGLRenderer();
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  element.append(renderer.domElement);
  const composer = new EffectComposer(
    renderer,
    new THREE.WebGLRenderTarget(1, 1, { type: THREE.HalfFloatType, samples: 4 }),
  );
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(new UnrealBloomPass(new THREE.Vector2(1, 1), 0.35, 0.4, 0.8));
  composer.addPass(new OutputPass());

  function resize() {
    for (const part of [renderer, composer]) {
      part.setPixelRatio(Math.min(devicePixelRatio, 1.5));
      part.setSize(innerWidth, innerHeight);
    }
    camera.aspect = innerWidth / innerHeight;
    camera.fov = camera.aspect < 1 ? 65 : 42;
    camera.updateProjectionMatrix();
  }
  addEventListener('resize', resize);
  resize();
  return () => composer.render();
}

await runGame(async (element, seed) => {
  const scene = new THREE.Scene();
  scene.background = new THREE.Color('#05060f');
  scene.fog = new THREE.Fog(scene.background, 30, 75);
  const camera = new THREE.PerspectiveCamera(42, 1, 1, 200);
  const draw = createView(element, scene, camera);

  const particles = await createParticles({ seed });
  const { world } = particles;
  await Promise.all([portal, ...Object.values(effects)].map((effect) => world.load(effect)));
  const walls = buildArena(scene, particles);
  const mines = new Mines(scene, particles);
  const ship = new Ship(particles);
  scene.add(particles, ship.object);
  const steer = createPilot(element, camera, ship, mines);

  // One play shows every hit.
  const hits = particles.play(impact, { pooled: true, scale: 1.7 });
  ship.gun.on('collision', 'bolt', (event) => {
    const isMine = mines.hit(event);
    hits.emit(1, { position: event.position, up: event.normal, color: isMine ? '#ff3860' : '#ffa23c' });
  });

  const focus = new THREE.Vector3();
  function follow(share) {
    focus.lerp(ship.object.position.clone().multiplyScalar(camera.aspect < 1 ? 1 : 0.65), share);
    camera.position.set(focus.x, 24, focus.z + 22);
    camera.lookAt(focus);
  }
  follow(1);

  return {
    ...{ particles, ship, mines, walls, draw },
    update(seconds) {
      ship.update(seconds, steer(), walls);
      mines.update(seconds, walls);
      particles.update(seconds);
      follow(1 - Math.exp(-3 * seconds));
    },
    figures: () => ({ score: mines.destroyed, count: world.count }),
  };
});
