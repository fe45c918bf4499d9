// A look that melts its particles into one body.
import { emitting, expectNear, openStage, show } from './support.js';

const plain = { edge: 0, highlight: 0, refraction: 0 };
/** A row of drops, 40 pixels wide and so far apart. */
const row = (count, apart, look, surface) =>
  emitting(
    { count },
    {
      life: 9,
      birth: [`position.x = (index - (count - 1) / 2) * ${apart}`],
      look: { size: 40, color: 'red', surface: { ...plain, ...surface }, ...look },
    },
  );
const isRed = (pixel) => pixel[0] > 100;

describe.each([{}, { simulate: 'gpu' }, { bloom: { strength: 0 } }])('with %j', (options) => {
  test('a lone drop has its size, and two that nearly touch grow a neck', async () => {
    const page = await openStage(options);
    expectNear((await show(page, row(1, 0))).count(isRed), Math.PI * 20 ** 2, 70);
    expect(isRed((await show(page, row(2, 60))).at(100, 80))).toBe(false);
    const joined = await show(page, row(2, 44));
    expect([joined.at(100, 80), joined.at(100, 72), joined.at(100, 58)].map(isRed)).toEqual([
      true,
      true,
      false,
    ]);
  });
});

test('its opacity is that of one sheet, however many overlap, and colours mix', async () => {
  const page = await openStage();
  expectNear((await show(page, row(9, 8, { opacity: 0.5 }))).at(100, 80), [128, 0, 0], 4);
  const mixed = await show(page, row(2, 10, { color: { formula: 'rgb(1 - index, 0, index)' } }));
  expectNear(mixed.at(100, 80), [126, 0, 129], 10);
  expect((await show(page, row(3, 8, { opacity: 0 }, { edge: 1, highlight: 1 }))).count(isRed)).toBe(0);
});

test('its edge is light or dark, and its highlight is at the upper left', async () => {
  const page = await openStage({ background: 'blue' });
  const rim = async (edge) => (await show(page, row(1, 0, {}, { edge }))).at(100, 98);
  expect((await rim(1))[1]).toBeGreaterThan(180);
  expect((await rim(0))[1]).toBe(0);
  expect(Math.max(...(await rim(-1)).slice(0, 3))).toBeLessThan(70);
  const { x, y } = (await show(page, row(1, 0, {}, { highlight: 1 }))).bounds((pixel) => pixel[1] > 150);
  expect([x < 99, y < 78]).toEqual([true, true]);
});

test('it magnifies what was drawn before it, as a lens does', async () => {
  const page = await openStage();
  const widthSeen = async (refraction) => {
    const effect = row(1, 0, { size: 100, opacity: 0.2 }, { refraction });
    effect.particles.source.look = { sprite: 'square', size: 20, color: 'lime' };
    return (await show(page, effect)).bounds((pixel) => pixel[1] > 120).width;
  };
  expectNear(await widthSeen(0), 20, 1);
  expect(await widthSeen(0.1)).toBeGreaterThan(25);
});

test('in 3D it is shaded by its slope, and a solid hides only what is behind it', async () => {
  const page = await openStage({ camera: { type: 'perspective', fov: 10, distance: 915 } });
  const sheet = (slope) => {
    const effect = row(400, 0, { size: 12, color: '#c00000' });
    const place = 'position = 6 * vec3(index % 20 - 9.5, floor(index / 20) - 9.5, 0)';
    effect.particles.p.birth = [place, `position.z = ${slope} * position.y`];
    effect.particles.source.look = { mesh: { type: 'box' }, size: 1, width: 20, height: 150, color: 'blue' };
    return show(page, effect);
  };
  const [upward, downward] = [await sheet(-1), await sheet(1)];
  expect(upward.at(140, 80)[0] - downward.at(140, 80)[0]).toBeGreaterThan(40);
  expect([upward.at(100, 50), upward.at(100, 110)].map(isRed)).toEqual([false, true]);
});

test('it is refused beside a mesh', async () => {
  const page = await openStage();
  await expect(show(page, row(1, 0, { mesh: { type: 'box' } }))).rejects.toThrow(
    /look\.surface.*none beside a mesh/,
  );
});
