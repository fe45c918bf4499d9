import { Vector2, WebGLRenderer } from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { buildScene, mount } from './three-scene.js';

export async function open(element, seed) {
  const built = await buildScene(seed);
  const renderer = new WebGLRenderer();
  const composer = new EffectComposer(renderer);
  composer.renderTarget1.samples = composer.renderTarget2.samples = 4;
  composer.addPass(new RenderPass(built.scene, built.camera));
  composer.addPass(new UnrealBloomPass(new Vector2(1, 1), 0.15, 0.3, 1));
  composer.addPass(new OutputPass());
  mount(element, renderer, built.camera, composer);
  return { ...built, draw: () => composer.render() };
}
