// A scrolling plot of times, on a logarithmic scale, since a step may be a hundredth of a frame.
const length = 80;
const [lowest, highest] = [0.02, 1000];
const gridLines = [0.1, 1, 10, 100];
const gutter = 46;

/**
 * Gives a function that adds a reading.
 * @template {string} Name
 * @param {HTMLCanvasElement} canvas
 * @param {Name[]} names The series. Each takes its colour from the CSS variable of its name.
 */
export function plot(canvas, names) {
  /** @type {Record<Name, number>[]} */
  const readings = [];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const style = getComputedStyle(canvas);
  const color = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);

  /** @param {number[][]} points @param {string} name @param {number} width @param {number[]} dashes */
  function line(points, name, width, dashes = []) {
    Object.assign(context, { strokeStyle: color(name), lineWidth: width, lineJoin: 'round' });
    context.setLineDash(dashes);
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
    context.stroke();
  }

  function draw() {
    const { clientWidth: width, clientHeight: height } = canvas;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    // The first few readings spread out, since on a slow device they come slowly.
    const spacing = (width - gutter) / Math.max(10, readings.length - 1);
    const x = (/** @type {number} */ i) => gutter + i * spacing;
    const y = (/** @type {number} */ ms) =>
      1 + (height - 2) * Math.min(1, Math.max(0, Math.log(highest / ms) / Math.log(highest / lowest)));
    const level = (/** @type {number} */ ms) => [
      [gutter, y(ms)],
      [width, y(ms)],
    ];

    Object.assign(context, { font: `10px ${color('mono')}`, fillStyle: color('muted'), textAlign: 'right' });
    for (const ms of gridLines) {
      line(level(ms), 'line', 1);
      context.fillText(`${ms} ms`, gutter - 6, y(ms) + 3);
    }
    line(level(1000 / 60), 'muted', 1, [3, 4]);
    context.textAlign = 'left';
    context.fillText('60 fps', gutter + 2, y(1000 / 60) - 4);
    for (const name of names)
      line(
        readings.map((reading, i) => [x(i), y(reading[name])]),
        name,
        2,
      );
  }

  new ResizeObserver(draw).observe(canvas);
  return (/** @type {Record<Name, number>} */ reading) => {
    if (readings.push(reading) > length) readings.shift();
    draw();
  };
}
