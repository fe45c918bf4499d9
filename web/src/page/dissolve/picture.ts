import { domToBlob } from 'modern-screenshot';
import { MAX_IMAGE_SIDE } from '../../effect/limits.js';
import { SparkfieldError } from '../../errors.js';

/** In milliseconds. An image that is slower to load is left out. */
const longestWait = 3000;

/** A PNG of the element's border box, as it is under any wipe. */
export async function pictureOf(element: HTMLElement): Promise<Blob> {
  const { offsetWidth: width, offsetHeight: height } = element;
  const scale = Math.min(devicePixelRatio, MAX_IMAGE_SIDE / Math.max(width, height));
  const style = {
    clipPath: 'none',
    margin: '0',
    transform: 'none',
    translate: 'none',
    rotate: 'none',
    scale: 'none',
  };
  try {
    return await domToBlob(element, { width, height, scale, style, timeout: longestWait });
  } catch (cause) {
    const message =
      'element: its picture could not be taken. A content security policy must allow data: and blob: in img-src.';
    throw new SparkfieldError('load-failed', message, { path: 'element', cause });
  }
}
