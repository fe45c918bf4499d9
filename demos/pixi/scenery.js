// The pictures of the scene, all drawn by Pixi. Places are in the pixels of a 1280 x 720 stage.
import { Container, FillGradient, Graphics } from 'pixi.js';

export const size = { width: 1280, height: 720 };
/** The top of the viaduct. */
export const railY = 540;
/** The ends of the open wagon, from the engine's front. */
export const wagon = { left: -290, right: -144 };

export function drawSky() {
  const colorStops = ['#070a24', '#1c1c52', '#5a3070', '#e0705c'].map((color, i) => ({
    color,
    offset: i / 3,
  }));
  const sky = new Graphics().rect(0, 0, size.width, 600).fill(new FillGradient({ colorStops }));
  for (let i = 1; i < 140; i++) {
    const height = (i * 0.5698) % 1;
    sky.circle(((i * i * 0.7549) % 1) * size.width, 380 * height, 0.6 + (i % 3) * 0.35);
    sky.fill({ color: 'white', alpha: 0.8 * (1 - height) });
  }
  return sky.circle(1090, 130, 38).fill('#fff1d6');
}

export function drawHills(base, height, phase, color) {
  const hills = new Graphics().moveTo(0, size.height);
  for (let x = 0; x <= size.width; x += 8) {
    const wave = Math.sin(x / 170 + phase) + 0.5 * Math.sin(x / 71 + 2 * phase) + 0.12 * Math.sin(x / 23);
    hills.lineTo(x, base - height * wave);
  }
  return hills.lineTo(size.width, size.height).fill(color);
}

export function drawViaduct() {
  const viaduct = new Graphics().moveTo(0, railY).lineTo(0, size.height);
  for (let x = 80; x < size.width; x += 160) {
    viaduct
      .lineTo(x - 62, size.height)
      .arc(x, railY + 92, 62, Math.PI, 0)
      .lineTo(x + 62, size.height);
  }
  viaduct.lineTo(size.width, size.height).lineTo(size.width, railY).fill('#0c0a1e');
  return viaduct.rect(0, railY, size.width, 3).fill('#4a3a6a');
}

/** The origin is on the rail, under the engine's front. */
export function drawTrain() {
  const body = new Graphics();
  const wheels = [
    [-22, 11],
    [-58, 17],
    [-98, 17],
  ];
  body
    .roundRect(-100, -62, 98, 36, 14)
    .rect(-32, -88, 15, 30)
    .rect(-36, -92, 23, 7)
    .circle(-64, -62, 10)
    .fill('#151228');
  body.rect(-138, -84, 44, 60).poly([-8, -28, 14, -4, -8, -4]).rect(-138, -30, 134, 9).fill('#8c2440');
  body.rect(-144, -90, 56, 7).fill('#151228').rect(-128, -76, 22, 20).circle(-2, -48, 6).fill('#ffd27a');
  body.roundRect(-434, -78, 138, 62, 6).fill('#1d3a55');
  for (let pane = 0; pane < 5; pane++) body.roundRect(-423 + 25 * pane, -65, 17, 21, 3).fill('#ffd27a');
  body.rect(-437, -82, 144, 8).rect(-300, -26, 166, 4).fill('#151228');
  body.poly([wagon.left, -52, wagon.right, -52, wagon.right - 9, -16, wagon.left + 9, -16]).fill('#2c6a58');
  body.rect(wagon.left, -54, wagon.right - wagon.left, 4).fill('#ffcf40');
  for (const x of [-410, -320, -260, -174]) wheels.push([x, 10]);
  const turning = wheels.map(([x, radius]) => {
    const wheel = new Graphics({ x, y: -radius }).circle(0, 0, radius - 1).fill('#151228');
    wheel
      .moveTo(-radius, 0)
      .lineTo(radius, 0)
      .moveTo(0, -radius)
      .lineTo(0, radius)
      .circle(0, 0, radius - 1);
    return { radius, wheel: wheel.stroke({ color: '#b8506a', width: 2 }) };
  });
  const train = new Container({ y: railY, children: [body, ...turning.map(({ wheel }) => wheel)] });
  train.onRender = () => turning.forEach(({ wheel, radius }) => (wheel.rotation = train.x / radius));
  return train;
}

export function drawCoin() {
  return new Graphics()
    .circle(0, 0, 32)
    .fill('#d98a14')
    .circle(0, 0, 26)
    .fill('#ffcf40')
    .star(0, 0, 5, 18)
    .fill('#fff3b8');
}
