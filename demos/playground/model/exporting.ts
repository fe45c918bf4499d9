// Writes the effect as a picture or a clip, as the preview shows it.
import type { CameraOptions, Effect } from 'sparkfield';
import type { PictureOptions } from 'sparkfield/export';
import { player } from './player.js';
import { backgroundOf, preview } from './preview.js';
import { stemOf } from './sharing.js';

/** What each starts with. MP4 cannot be clear. */
export const formats = {
  MP4: { size: [1080, 1080], isClear: undefined },
  WebM: { size: [1080, 1080], isClear: true },
  GIF: { size: [480, 480], isClear: false },
  PNG: { size: [1920, 1080], isClear: true },
  Flipbook: { size: [256, 256], isClear: true },
} as const;

export interface Choices {
  format: keyof typeof formats;
  width: number;
  height: number;
  seconds: number | undefined;
  loop: boolean;
  isClear: boolean;
}

/** It frames the effect from the visitor's angles. Once zoomed, it shows as much from top to bottom as the preview. */
function cameraFor(height: number): CameraOptions | undefined {
  const { screen } = player;
  if (!screen) return preview.value.camera;
  const { camera, canvas } = screen.stage;
  const { type, target, yaw, pitch, distance } = camera;
  const turned = { ...preview.value.camera, yaw, pitch };
  const pixelsPerUnit = (camera.pixelsPerUnit * height) / (canvas as Element).clientHeight;
  return Object.keys(screen.zoom).length ? { ...turned, type, target, distance, pixelsPerUnit } : turned;
}

export async function exportFile(
  effect: Effect,
  { format, width, height, seconds, loop, isClear }: Choices,
  work: Pick<PictureOptions, 'signal' | 'onProgress'>,
): Promise<{ name: string; file: Blob; note: string }> {
  const { toGif, toPng, toSheet, toVideo } = await import('sparkfield/export');
  const [{ bloom }, camera] = [preview.value, cameraFor(height)];
  const background = isClear ? '#0000' : effect.view?.background ? undefined : backgroundOf(preview.value);
  const picture = { ...work, width, height, bloom, camera, background, capacity: 1e6 };
  const clip = { ...picture, duration: seconds, loop };
  const stem = stemOf(effect.name);
  if (format === 'Flipbook') {
    const { image, flipbook } = await toSheet(effect, clip);
    const note = `It has ${flipbook.columns} by ${flipbook.rows} frames, for ${+flipbook.fps.toFixed(2)} a second.`;
    return { name: `${stem}-flipbook.png`, file: image, note };
  }
  const file =
    format === 'PNG'
      ? await toPng(effect, { ...picture, time: seconds })
      : format === 'GIF'
        ? await toGif(effect, clip)
        : await toVideo(effect, { ...clip, format: format === 'MP4' ? 'mp4' : 'webm' });
  return { name: `${stem}.${format.toLowerCase()}`, file, note: '' };
}
