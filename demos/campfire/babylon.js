// The camp in Babylon.js, on either of its engines.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { PointLight } from '@babylonjs/core/Lights/pointLight.js';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator.js';
import { ImageProcessingConfiguration } from '@babylonjs/core/Materials/imageProcessingConfiguration.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3, Vector3 } from '@babylonjs/core/Maths/math.js';
import { MeshBuilder } from '@babylonjs/core/Meshes/meshBuilder.js';
import { DefaultRenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline.js';
import { Scene } from '@babylonjs/core/scene.js';
import { createParticles } from 'sparkfield/babylon';
import * as camp from './camp.js';

const rgb = (hex) => Color3.FromHexString(hex);

function matte(color) {
  const colors = { diffuseColor: rgb(color), ambientColor: rgb(color), specularColor: Color3.Black() };
  return Object.assign(new StandardMaterial(color), { ...colors, maxSimultaneousLights: 5 });
}

const glowing = (color) =>
  Object.assign(new StandardMaterial(color), { emissiveColor: rgb(color), disableLighting: true });

function place(mesh, material, position = [0, 0, 0]) {
  return Object.assign(mesh, { material, position: new Vector3(...position), receiveShadows: true });
}

function trunk({ radii: [bottom, top], height, position, rotation }, material) {
  const shape = { diameterBottom: 2 * bottom, diameterTop: 2 * top, height, tessellation: 7 };
  const mesh = place(MeshBuilder.CreateCylinder('trunk', shape), material, position);
  mesh.rotation.set(...rotation, 0);
  return mesh.convertToFlatShadedMesh();
}

function buildScene(engine) {
  const scene = Object.assign(new Scene(engine), { useRightHandedSystem: true });
  scene.clearColor = rgb(camp.night).toLinearSpace().toColor4();
  scene.ambientColor = rgb(camp.moon.color).scale(0.12);
  scene.fogMode = Scene.FOGMODE_LINEAR;
  Object.assign(scene, { fogColor: rgb(camp.night), fogStart: camp.fog.near, fogEnd: camp.fog.far });
  const camera = new TargetCamera('eye', new Vector3(...camp.eye.position));
  Object.assign(camera, { fov: (camp.eye.fov * Math.PI) / 180, minZ: 0.5, maxZ: 100 });
  camera.setTarget(new Vector3(...camp.eye.target));

  const pipeline = new DefaultRenderingPipeline('night', true, scene, [camera]);
  Object.assign(pipeline, { samples: 4, bloomEnabled: true, bloomThreshold: 1, bloomWeight: 0.3 });
  pipeline.imageProcessing.toneMappingEnabled = true;
  pipeline.imageProcessing.toneMappingType = ImageProcessingConfiguration.TONEMAPPING_ACES;
  pipeline.imageProcessing.exposure = 1.6;
  return scene;
}

export async function open(element, seed, onWebGpu) {
  const canvas = element.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'width: 100vw; height: 100vh';
  const engine = onWebGpu ? await WebGPUEngine.CreateAsync(canvas) : new Engine(canvas);
  addEventListener('resize', () => engine.resize());
  const scene = buildScene(engine);

  const moon = new DirectionalLight('moon', new Vector3(...camp.moon.position).negate());
  Object.assign(moon, { diffuse: rgb(camp.moon.color), intensity: 0.7, shadowFrustumSize: 24 });
  const shadows = Object.assign(new ShadowGenerator(1024, moon), { usePercentageCloserFiltering: true });
  const lantern = new PointLight('lantern', Vector3.Zero());
  Object.assign(lantern, { diffuse: rgb(camp.lanternColor), range: 5.5, intensity: 0.8 });
  place(MeshBuilder.CreateSphere('bulb', { diameter: 0.14 }), glowing(camp.lanternColor)).position =
    lantern.position;

  place(MeshBuilder.CreateGround('ground', { width: 120, height: 120 }), matte('#77705c'));
  const trunks = Object.entries(camp.solids).flatMap(([color, shapes]) => {
    const material = matte(color);
    return shapes.map((shape) => trunk(shape, material));
  });
  const tent = trunk(camp.tent, Object.assign(matte(camp.tent.color), { alpha: camp.tent.opacity }));

  const stone = place(
    MeshBuilder.CreateIcoSphere('stone', { radius: 0.5, subdivisions: 1 }),
    matte('#b9b2a8'),
  );
  stone.setEnabled(false);
  for (const mesh of [stone, tent, ...trunks]) shadows.addShadowCaster(mesh);
  const particles = await createParticles({ scene, seed, meshes: { stone } });

  function draw() {
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  }
  return { scene, particles, lantern, draw };
}
