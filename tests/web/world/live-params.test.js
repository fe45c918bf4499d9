import { Color, Vector3 } from 'three';
import { emitting, open, refusal, run } from './support.js';

const effect = emitting(
  { count: 1 },
  { look: { size: { param: 'size' }, color: { param: 'color' } } },
  { size: { default: 2, min: 0, max: 9 }, color: 'red', wind: [1, 0, 0], bands: { numbers: [0, 0] } },
);

test('`params` has each parameter as it was given, and assigning one sets it', async () => {
  const world = await open();
  const fx = world.play(effect, { params: { size: 0.1 } });
  expect({ ...fx.params }).toEqual({ size: 0.1, color: '#ff0000', wind: [1, 0, 0], bands: [0, 0] });
  fx.params.size += 3;
  fx.params.color = 'blue';
  expect(run(world, 0.1).read()[0]).toMatchObject({ size: expect.closeTo(3.1), color: [0, 0, 1, 1] });
});

test('a host’s values come back as plain copies', async () => {
  const fx = (await open()).play(effect);
  const wind = new Vector3(1, 2, 3);
  fx.set({ wind, color: new Color(0x00ff00), bands: new Float32Array([4, 5]) });
  wind.x = 9;
  expect({ ...fx.params }).toEqual({ size: 2, color: '#00ff00', wind: [1, 2, 3], bands: [4, 5] });
  fx.params.color = 0x0000ff;
  expect(fx.params.color).toBe('#0000ff');
});

test('a restore brings them back', async () => {
  const world = await open();
  const fx = world.play(effect, { params: { size: 4 } });
  const saved = world.snapshot();
  fx.set({ size: 5, color: 'blue' });
  world.restore(saved);
  expect(fx.params).toMatchObject({ size: 4, color: '#ff0000' });
});

test('a wrong name or value is refused, and changes nothing', async () => {
  const fx = (await open()).play(effect);
  expect(refusal(() => (fx.params.sise = 1))).toBe('unknown-name params.sise');
  expect(refusal(() => (fx.params.size = 'big'))).toBe('invalid-argument params.size');
  expect(fx.params.size).toBe(2);
});

test('a colour of the page is refused where there is none', async () => {
  const world = await open();
  expect(() => world.play(effect, { params: { color: 'var(--brand)' } })).toThrow(/params.color.*page/);
  expect(() => world.play(emitting({ count: 1 }, { look: { color: 'currentColor' } }))).toThrow(/page/);
  expect(world.playing).toBe(0);
});
