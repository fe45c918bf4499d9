// A canvas and the device that draws on it. A device that is lost is replaced.
/// <reference types="@webgpu/types" />
import { SparkfieldError } from '../errors.js';

/** A device that is lost so often, each time within a minute, is not asked for again. */
const [mostLosses, settledAfter] = [3, 60_000];

async function requestDevice(): Promise<GPUDevice | undefined> {
  const adapter = await (navigator as Partial<NavigatorGPU>).gpu?.requestAdapter();
  if (!adapter) return undefined;
  // Only the largest worlds come near the defaults of these.
  const { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D } = adapter.limits;
  return adapter.requestDevice({
    requiredLimits: { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D },
  });
}

export class CanvasDevice {
  /** Undefined while it is lost, and after a failure. */
  device: GPUDevice | undefined;
  readonly format = navigator.gpu.getPreferredCanvasFormat();
  /** Runs when `device` is another. With an error, there will be no more. */
  changed: (error?: SparkfieldError) => void = () => {};
  #losses = 0;
  #isClosed = false;

  private constructor(readonly context: GPUCanvasContext) {}

  /** Undefined where there is no WebGPU, or the canvas has another context. It is then as it was. */
  static async open(canvas: HTMLCanvasElement | OffscreenCanvas): Promise<CanvasDevice | undefined> {
    const device = await requestDevice().catch(() => undefined);
    const context = device && (canvas as HTMLCanvasElement).getContext('webgpu');
    if (!context) return void device?.destroy();
    const opened = new CanvasDevice(context);
    opened.#take(device);
    return opened;
  }

  close(): void {
    this.#isClosed = true;
    this.context.unconfigure();
    this.device?.destroy();
    this.device = undefined;
  }

  #take(device: GPUDevice): void {
    const since = performance.now();
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
    this.context.configure({ device, format: this.format, usage, alphaMode: 'premultiplied' });
    this.device = device;
    device.onuncapturederror = (event) => {
      event.preventDefault();
      const isMemory = event.error instanceof GPUOutOfMemoryError;
      const cure = isMemory
        ? 'The GPU has no more memory. Use a smaller canvas or fewer particles.'
        : 'WebGPU refused to draw. Update the browser or its driver, or use the backend "webgl2".';
      this.#fail(
        new SparkfieldError(isMemory ? 'out-of-memory' : 'gpu-failed', `${cure} ${event.error.message}`),
      );
    };
    void device.lost.then(async ({ message }) => {
      if (this.#isClosed) return;
      this.#losses = performance.now() - since < settledAfter ? this.#losses + 1 : 1;
      this.device = undefined;
      this.changed();
      const next = this.#losses < mostLosses ? await requestDevice().catch(() => undefined) : undefined;
      if (this.#isClosed) return next?.destroy();
      if (!next)
        return this.#fail(
          new SparkfieldError(
            'gpu-failed',
            `The WebGPU device was lost, and no other works. Make a new stage. ${message}`,
          ),
        );
      this.#take(next);
      this.changed();
    });
  }

  /** Each later frame would fail alike. */
  #fail(error: SparkfieldError): void {
    if (this.#isClosed) return;
    this.close();
    this.changed(error);
  }
}
