// One way to build a lit scene, in every host that has them. As in support.js, a unit at z = 0 is one pixel, and
// z points at the camera.
import { babylonActor, threeActor } from './actors.js';
import { oldest, openApp } from './support.js';

const inThree = (imports, renderer) => `
  import * as THREE from '${imports}';
  import { createParticles } from 'sparkfield/three';
  const renderer = ${renderer};
  renderer.setSize(200, 160);
  renderer.shadowMap.enabled = true;
  renderer.info.autoReset = false;
  document.body.append(renderer.domElement);
  const camera = new THREE.PerspectiveCamera(90, 200 / 160, 1, 500).translateZ(80);
  const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color('black') });
  const particles = await createParticles({ seed: 1, ...globalThis.options });
  const paint = ({ color, opacity = 1, lit }) =>
    new THREE[lit ? 'MeshLambertMaterial' : 'MeshBasicMaterial']({ color, opacity, transparent: opacity < 1 });
  let render = () => renderer.render(scene, camera);
  scene.add(particles);
  globalThis.app = {
    THREE, renderer, scene, camera, particles,
    place: (x, y, z) => [x, y, z],
    plane({ size = 40, ...material }, x, y, z) {
      const plane = new THREE.Mesh(new THREE.PlaneGeometry(size, size), paint(material));
      scene.add(Object.assign(plane, { receiveShadow: true }).translateX(x).translateY(y).translateZ(z));
    },
    cube: (color) => new THREE.Mesh(new THREE.BoxGeometry(), paint({ color, lit: true })),
    group: () => scene.add(new THREE.Group()).children.at(-1),
    show: (object, shown) => (object.visible = shown),
    casts: (object) => (object.castShadow = true),
    receives: (object) => (object.receiveShadow = true),
    sun(color, x, y, z) {
      const sun = Object.assign(new THREE.DirectionalLight(color, Math.PI), { castShadow: true });
      Object.assign(sun.shadow.camera, { left: -150, right: 150, top: 150, bottom: -150 });
      sun.shadow.bias = -0.004;
      sun.position.set(x, y, z);
      scene.add(sun);
    },
    fog: (color, near, far) => (scene.fog = new THREE.Fog(color, near, far)),
    mapTones: () => (renderer.toneMapping = THREE.ACESFilmicToneMapping),
    texture: (canvas) => Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace }),
    onLayer: (layer) => ({ layers: [layer] }),
    seeLayer: (layer) => camera.layers.set(layer),
    last: { renderOrder: 1 },
    /** From now on, through a target of linear light. */
    postProcess() {
      if (renderer.isWebGPURenderer) return;
      const target = new THREE.WebGLRenderTarget(200, 160, { type: THREE.HalfFloatType, samples: 4 });
      const shown = new THREE.Scene().add(new THREE.Mesh(new THREE.PlaneGeometry(200, 160), new THREE.MeshBasicMaterial({ map: target.texture })));
      render = () => {
        renderer.setRenderTarget(target);
        renderer.render(scene, camera);
        renderer.setRenderTarget(null);
        renderer.render(shown, camera);
      };
    },
    topRight: () => renderer.setViewport(100, renderer.isWebGPURenderer ? 0 : 80, 100, 80),
    async draw() {
      await new Promise(requestAnimationFrame); // WebGPURenderer draws shadows once a frame.
      renderer.info.reset();
      render();
      return renderer.info.render.drawCalls ?? renderer.info.render.calls;
    },
  };
  ${threeActor}`;

const inBabylon = (engine) => `
  import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
  import { Engine } from '@babylonjs/core/Engines/engine.js';
  import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
  import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
  import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator.js';
  import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
  import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture.js';
  import { Color3, Vector3, Viewport } from '@babylonjs/core/Maths/math.js';
  import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
  import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
  import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
  import { ImageProcessingPostProcess } from '@babylonjs/core/PostProcesses/imageProcessingPostProcess.js';
  import { Scene } from '@babylonjs/core/scene.js';
  import { createParticles } from 'sparkfield/babylon';
  const canvas = Object.assign(document.body.appendChild(document.createElement('canvas')), { width: 200, height: 160 });
  const engine = ${engine};
  const scene = new Scene(engine);
  scene.clearColor.set(0, 0, 0, 1);
  const camera = Object.assign(new TargetCamera('eye', new Vector3(0, 0, -80)), { fov: Math.PI / 2, minZ: 1, maxZ: 500, layerMask: 1 });
  const particles = await createParticles({ seed: 1, ...globalThis.options });
  particles.layerMask = 1;
  const rgb = (hex) => Color3.FromHexString(hex);
  const paint = ({ color, opacity = 1, lit }) => Object.assign(new StandardMaterial(), {
    alpha: opacity, disableLighting: !lit, specularColor: Color3.Black(), [lit ? 'diffuseColor' : 'emissiveColor']: rgb(color),
  });
  let shadows;
  globalThis.app = {
    engine, scene, camera, particles, createParticles,
    place: (x, y, z) => [x, y, -z],
    plane({ size = 40, ...material }, x, y, z) {
      Object.assign(CreatePlane('plane', { size }), { material: paint(material), receiveShadows: true, layerMask: 1 }).position.set(x, y, -z);
    },
    cube: (color) => Object.assign(CreateBox('cube'), { material: paint({ color, lit: true }), isVisible: false }),
    group: () => new TransformNode('group'),
    show: (node, shown) => node.setEnabled(shown),
    casts: (mesh) => shadows.addShadowCaster(mesh),
    receives: (mesh) => (mesh.receiveShadows = true),
    sun(color, x, y, z) {
      const sun = new DirectionalLight('sun', new Vector3(-x, -y, z));
      Object.assign(sun, { diffuse: rgb(color), shadowFrustumSize: 300 });
      shadows = Object.assign(new ShadowGenerator(512, sun), { bias: 0.004 });
    },
    fog: (color, fogStart, fogEnd) => Object.assign(scene, { fogMode: Scene.FOGMODE_LINEAR, fogColor: rgb(color), fogStart, fogEnd }),
    mapTones: () => Object.assign(scene.imageProcessingConfiguration, { toneMappingEnabled: true, toneMappingType: 1 }),
    texture(canvas) {
      const texture = new DynamicTexture('given', canvas);
      return (texture.update(), texture);
    },
    onLayer: (layer) => ({ layerMask: 1 << layer }),
    seeLayer: (layer) => (camera.layerMask = 1 << layer),
    last: { renderingGroupId: 1 },
    postProcess: () => new ImageProcessingPostProcess('post', 1, camera, 2, engine, false, 2),
    topRight: () => (camera.viewport = new Viewport(0.5, 0.5, 0.5, 0.5)),
    /** Babylon.js leaves out what has no shader yet. */
    async draw() {
      for (let round = 0; round < 3; round++) {
        if (round) await scene.whenReadyAsync(true);
        engine.beginFrame();
        engine._drawCalls.fetchNewFrame();
        scene.render();
        engine.endFrame();
      }
      return engine._drawCalls.current;
    },
  };
  ${babylonActor}`;

const webGL = inThree('three', 'new THREE.WebGLRenderer()');
const nodes = (forceWebGL) =>
  inThree('three/webgpu', `await new THREE.WebGPURenderer({ forceWebGL: ${forceWebGL} }).init()`);

const sources = {
  "three.js's WebGLRenderer": [webGL],
  'the oldest three.js': [webGL, oldest],
  "three.js's WebGPURenderer": [nodes(false)],
  "three.js's WebGPURenderer on WebGL": [nodes(true)],
  'Babylon.js on WebGL': [inBabylon('new Engine(canvas)')],
  'Babylon.js on WebGPU': [inBabylon('await WebGPUEngine.CreateAsync(canvas)')],
};

export const hosts = Object.keys(sources);

const playing = `
  app.play = (effect, position = [0, 0, 0], options) => {
    const play = particles.play(effect, { position: app.place(...position), ...options });
    particles.update(0.05);
    return play;
  };`;

/** What WebGL and WebGPU refuse is only a warning, and here fails the test. */
export async function openScene(host, options) {
  const [source, alias] = sources[host];
  const page = await openApp(source + playing, { alias, ...options });
  page.on('console', (message) => message.type() === 'warn' && page.errors.push(message.text()));
  return page;
}
