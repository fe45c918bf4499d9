// What an engine's picture comes to.

export function newHost([width, height]) {
  document.getElementById('host')?.remove();
  const host = Object.assign(document.createElement('div'), { id: 'host' });
  Object.assign(host.style, { width: `${width}px`, height: `${height}px` });
  document.body.append(host);
  return host;
}

const copy = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** A smeared canvas comes to rest a few levels off its colour, by rounding. So the level that most pixels have counts. */
function groundOf(data, channel, expected) {
  const counts = new Uint32Array(256);
  for (let i = channel; i < data.length; i += 4 * 61) counts[data[i]]++;
  const level = counts.indexOf(Math.max(...counts));
  return Math.abs(level - expected) < 24 ? level : expected;
}

/** The mean difference of a picture's channels from its background, from 0 to 255. */
export function lightOf(canvas, background) {
  const { width, height } = Object.assign(copy.canvas, { width: canvas.width, height: canvas.height });
  copy.fillStyle = background;
  copy.fillRect(0, 0, width, height);
  const plain = copy.getImageData(0, 0, 1, 1).data;
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);
  const [red, green, blue] = [0, 1, 2].map((channel) => groundOf(data, channel, plain[channel]));
  let light = 0;
  for (let i = 0; i < data.length; i += 4)
    light += Math.abs(data[i] - red) + Math.abs(data[i + 1] - green) + Math.abs(data[i + 2] - blue);
  return light / (3 * width * height);
}

/** The last that was measured. */
export const lastPicture = () => copy.canvas.toDataURL();
