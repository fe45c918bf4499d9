// Runs the real three.quarks.
import { Color, PerspectiveCamera, Scene, Vector3, WebGLRenderer, AmbientLight } from 'three';
import {
  BatchedRenderer,
  loadPlugin,
  MeshSurfaceEmitterPlugin,
  QuarksLoader,
  RenderMode,
} from 'three.quarks';
import { DT, rowOf } from '../sampling.js';

loadPlugin(MeshSurfaceEmitterPlugin);

export const eyeOf = ({ target, distance, yaw, pitch }) =>
  new Vector3()
    .setFromSphericalCoords(distance, ((90 - pitch) * Math.PI) / 180, (yaw * Math.PI) / 180)
    .add(new Vector3(...target));

function cameraOf({ size, camera: settings }) {
  const { target, distance, fov } = settings;
  const camera = new PerspectiveCamera(fov, size[0] / size[1], distance / 100, distance * 100);
  camera.position.copy(eyeOf(settings));
  camera.lookAt(...target);
  return camera;
}

export function rowsOf(system, unit) {
  const { worldSpace, emitter, particles, particleNum, renderMode } = system;
  const scale = worldSpace ? 1 : new Vector3().setFromMatrixScale(emitter.matrixWorld).x;
  return particles
    .slice(0, particleNum)
    .filter(({ died }) => !died)
    .map(({ position, velocity, size, color, rotation, parentMatrix }) => {
      const place = new Vector3().copy(position);
      if (!worldSpace) place.applyMatrix4(parentMatrix ?? emitter.matrixWorld);
      const own = parentMatrix ? 1 : scale;
      return rowOf({
        ...place.multiplyScalar(unit),
        size: size.x * own * unit,
        color: color.toArray().map((channel) => Math.min(1, channel)),
        rotation: typeof rotation === 'number' && renderMode !== RenderMode.StretchedBillBoard ? rotation : 0,
        speed: velocity.length() * own * unit,
      });
    });
}

export function original(config, { view, background }) {
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.setSize(...view.size);
  const camera = cameraOf(view);
  return async () => {
    const root = await new Promise((loaded) => {
      const object = new QuarksLoader().parse(structuredClone(config), () =>
        setTimeout(() => loaded(object)),
      );
    });
    const [batches, systems] = [new BatchedRenderer(), []];
    const scene = new Scene().add(root, batches, new AmbientLight('white', 2));
    scene.background = new Color(background);
    root.traverse(({ system }) => system && systems.push(system));
    for (const system of systems) batches.addSystem(system);
    root.play?.();
    return {
      step() {
        root.update?.(DT);
        scene.updateMatrixWorld();
        batches.update(DT);
      },
      rows: () => systems.flatMap((system) => rowsOf(system, view.pixelsPerUnit)),
      draw: () => (renderer.render(scene, camera), renderer.domElement),
    };
  };
}
