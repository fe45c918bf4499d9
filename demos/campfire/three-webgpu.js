import { bloom } from 'three/addons/tsl/display/BloomNode.js';
import { pass } from 'three/tsl';
import { RenderPipeline, WebGPURenderer } from 'three/webgpu';
import { buildScene, mount } from './three-scene.js';

export async function open(element, seed, forceWebGL) {
  const built = await buildScene(seed);
  const renderer = await new WebGPURenderer({ forceWebGL, antialias: true }).init();
  const picture = pass(built.scene, built.camera).getTextureNode();
  const pipeline = new RenderPipeline(renderer, picture.add(bloom(picture, 0.15, 0.3, 1)));
  mount(element, renderer, built.camera);
  return { ...built, draw: () => pipeline.render() };
}
