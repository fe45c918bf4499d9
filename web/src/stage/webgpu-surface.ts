// A canvas that WebGPU draws on. Only a stage that asks for that loads this.
import { CanvasDevice } from '../webgpu/device.js';
import { importCompute } from '../webgpu/import-compute.js';
import { WebGpuPainter } from '../webgpu/painter.js';
import type { Canvas, WebGpuSurface } from './surface.js';

/** WebGPU's default limit. */
const longestTexture = 8192;

/** Undefined if WebGPU cannot. */
export async function webGpuSurfaceOn(
  canvas: Canvas,
  simulates: boolean,
): Promise<WebGpuSurface | undefined> {
  const simulator = simulates ? (await importCompute()).Simulation : undefined;
  const opened = await CanvasDevice.open(canvas);
  return (
    opened && {
      canvas,
      isLost: () => !opened.device,
      longestTexture: () => longestTexture,
      createPainter: (drawn, wiped) => new WebGpuPainter(opened, drawn, wiped, simulator),
      release: () => opened.close(),
    }
  );
}
