// How an effect is shown. It is no part of the effect, but is kept, shared and embedded with it.
import type { BloomOptions, CameraOptions } from 'sparkfield';
import { isRecord } from './json.js';
import { Store } from './store.js';

export interface Preview {
  bloom?: boolean | BloomOptions;
  light?: boolean;
  gpu?: boolean;
  /** Whether it stands in the lit scene. */
  scene?: boolean;
  guides?: boolean;
  /** Where the camera starts. */
  camera?: CameraOptions;
  /** What is done to it once it has framed the effect. */
  moved?: CameraOptions;
}

export const preview = new Store<Preview>({});
export const setPreview = (changes: Preview) => void (preview.value = { ...preview.value, ...changes });

export const backgroundOf = ({ light }: Preview) => (light ? '#f6f6f8' : '#07080d');

type Test = (value: unknown) => boolean;
const within =
  (low: number, high: number): Test =>
  (x) =>
    typeof x === 'number' && x >= low && x <= high;
const among =
  (...choices: unknown[]): Test =>
  (x) =>
    choices.includes(x);

const BLOOM = {
  strength: within(0, 100),
  radius: within(0, 1),
  threshold: within(0, 100),
  exposure: within(0.01, 100),
};
const CAMERA = {
  type: among('perspective', 'orthographic'),
  fit: among('contain', 'cover'),
  yaw: within(-1e6, 1e6),
  pitch: within(-90, 90),
  fov: within(1, 170),
};

const MOVED = {
  yaw: CAMERA.yaw,
  pitch: CAMERA.pitch,
  distance: within(0.01, 1e6),
  pixelsPerUnit: within(0.01, 1e6),
};

function passing(record: unknown, tests: Record<string, Test>) {
  if (!isRecord(record)) return undefined;
  const keys = Object.keys(tests).filter((key) => tests[key]!(record[key]));
  return Object.fromEntries(keys.map((key) => [key, record[key]]));
}

/** What a stage would take of a link's or a stored entry's settings. */
export function previewFrom(data: unknown): Preview {
  if (!isRecord(data)) return {};
  const [bloom, camera, moved] = [
    passing(data.bloom, BLOOM),
    passing(data.camera, CAMERA),
    passing(data.moved, MOVED),
  ];
  return {
    ...passing(data, {
      bloom: among(true),
      light: among(true),
      gpu: among(true),
      scene: among(true),
      guides: among(true),
    }),
    ...(bloom && { bloom }),
    ...(camera && { camera }),
    ...(moved && Object.keys(moved).length > 0 && { moved }),
  };
}
