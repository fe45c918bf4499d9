import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { SparkfieldError } from '../errors.js';
import { type Pen, pixelsOf } from '../sprites/pen.js';

export interface VideoSettings {
  format: 'mp4' | 'webm';
  width: number;
  height: number;
  fps: number;
  bitrate: number;
}

/** In order of choice. Sites take the first of MP4's, and both of WebM's keep transparency. */
const codecs = { mp4: ['avc', 'vp9', 'av1'], webm: ['vp9', 'vp8'] } as const;

export async function encodeVideo(
  frames: AsyncIterable<[Pen, number]>,
  { format, width, height, fps, bitrate }: VideoSettings,
): Promise<Blob> {
  const codec = await getFirstEncodableVideoCodec([...codecs[format]], { width, height, bitrate });
  if (!codec) {
    const message = `This browser cannot encode ${format} at ${width} by ${height}. Try the other format, or a smaller size. WebCodecs needs HTTPS.`;
    throw new SparkfieldError('no-encoder', message);
  }
  const isMp4 = format === 'mp4';
  const output = new Output({
    format: isMp4 ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat(),
    target: new BufferTarget(),
  });
  const source = new VideoSampleSource({ codec, bitrate, alpha: isMp4 ? 'discard' : 'keep' });
  output.addVideoTrack(source, { frameRate: fps });
  try {
    await output.start();
    for await (const [pen, index] of frames) {
      // An encoder that only dropped the alpha would show faint particles at full brightness.
      if (isMp4)
        Object.assign(pen, {
          globalCompositeOperation: 'destination-over',
          globalAlpha: 1,
          fillStyle: '#000',
        }).fillRect(0, 0, width, height);
      const sample = new VideoSample(pixelsOf(pen).data, {
        format: 'RGBA',
        codedWidth: width,
        codedHeight: height,
        timestamp: index / fps,
        duration: 1 / fps,
      });
      await source.add(sample).finally(() => sample.close());
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer!], { type: `video/${format}` });
}
