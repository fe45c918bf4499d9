// Nothing that a file names is fetched. Both engines get the same plain things in its place.
import { PNG } from 'pngjs';

/** It shows on a light background and on a dark one. */
const orange = [255, 128, 0, 255];

/** The `n`th has an address of its own, since tsParticles loads no two pictures from one. */
function pictureOf(n) {
  const picture = new PNG({ width: 8, height: 8 });
  picture.data.fill(Buffer.from(orange))[2] = n;
  return `data:image/png;base64,${PNG.sync.write(picture).toString('base64')}`;
}

/** One orange pixel. */
const gif = 'data:image/gif;base64,R0lGODlhAQABAIAAAP+AAAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==';

/** At twice its size it still fits the canvas, as a file's own mask does. */
const mask =
  '<svg xmlns="http://www.w3.org/2000/svg" width="320" height="320"><path d="M160 0Q320 0 320 320H0z"/></svg>';

export function withStandIns(json) {
  let pictures = 0;
  return JSON.parse(json, (key, value) => {
    if (key === 'polygon' && value.url) return { ...value, url: undefined, data: mask };
    // A canvas that is smeared with a plain picture is smeared with its colour.
    if (key === 'fill' && value.image !== undefined) return { color: `rgb(${orange.slice(0, 3)})` };
    if ((key === 'src' || key === 'url') && !/^data:|^$/.test(value))
      return value.endsWith('.gif') ? gif : pictureOf(pictures++);
    return key === 'image' && /^(url|http)/.test(value) ? '' : value;
  });
}
