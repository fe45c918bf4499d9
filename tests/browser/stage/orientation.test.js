// How sprites and meshes are turned and shaped.
import { cells, blue, curve, green, openLooks, red, white } from './look-support.js';
import { expectNear, light } from './support.js';

const bar = { sprite: 'square', size: 10, aspect: 8 };
const square = { sprite: 'square', size: 60 };

describe.each(['cpu', 'gpu'])('on the %s', (simulate) => {
  test('a sprite faces its velocity, stands upright or faces a vector, and turns with its play', async () => {
    const { draw } = await openLooks(simulate);
    const box = async (...args) => (await draw(...args)).bounds();

    const emit = { direction: [1, 0, 0], speed: 100 };
    expectNear(await box({ ...bar, facing: 'velocity' }, { emit, seconds: 0.3 }), {
      x: 130,
      width: 80,
      height: 10,
    });
    const camera = { yaw: 40, pitch: 60 };
    expectNear(await box({ ...bar, facing: 'upright' }, { camera }), { width: 10, height: 40 });
    expectNear(await box({ ...bar, facing: 'upright' }, { rotation: [0, 0, 90] }), { width: 80, height: 10 });
    expectNear(await box({ ...square, facing: [1, 0, 0] }, { camera: { yaw: 30 } }), {
      width: 30,
      height: 60,
    });
    expectNear(await box({ ...square, facing: [1, 0, 0] }, { rotation: [0, -30, 0] }), {
      width: 30,
      height: 60,
    });
    expectNear(await box({ ...bar, facing: 'up' }, { rotation: [90, 0, 90] }), { width: 80, height: 10 });
  });

  test('it turns in 3D about its pivot, and its sides, rotation and spin follow curves', async () => {
    const { draw } = await openLooks(simulate);
    const box = async (look, seconds) => (await draw(look, { seconds })).bounds();

    expectNear(await box({ ...square, turn: [60, 0, 0] }, 0.1), { width: 60, height: 30 });
    expectNear(await box({ ...square, turn: [0, 30, 0], turnRate: [0, 60, 0] }, 0.5), {
      width: 30,
      height: 60,
    });
    expectNear(await box({ ...bar, pivot: [0, -0.5, 0], rotation: 90 }, 0.1), {
      left: 20,
      right: 100,
      y: 80,
    });
    expectNear(await box({ ...square, width: curve(0, 1), height: curve(1, 2) }, 1), {
      width: 30,
      height: 90,
    });
    expectNear(await box({ ...bar, rotation: curve(0, 180) }, 1), { width: 80, height: 10 });
    // A spin that grows to 180 degrees a second in a second has turned it by 90.
    expectNear(await box({ ...bar, spin: curve(0, 360) }, 1), { width: 80, height: 10 });
  });

  test('the built-in solids have their outlines, are lit, and hide what is behind them', async () => {
    const { draw } = await openLooks(simulate);
    const solid = (mesh, more) => ({ mesh, size: 100, light: { ambient: 1 }, ...more });
    const area = async (...args) => light(await draw(...args));
    expectNear(await area(solid({ type: 'box' }, { depth: 0.5 }), { camera: { yaw: 90 } }), 5000, 50);
    expectNear(await area(solid({ type: 'ball' })), Math.PI * 2500, 200);
    expectNear(await area(solid({ type: 'cone' })), 5000, 50);
    expectNear(await area(solid({ type: 'cylinder', top: 0.5 })), 7500, 50);
    expectNear(await area(solid({ type: 'ring' }, { facing: [0, 0, 1] })), 0.75 * Math.PI * 2500, 50);

    const lit = await draw(solid({ type: 'ball' }, { light: { direction: [1, 0, 0], ambient: 0.2 } }));
    expectNear(lit.at(70, 80)[0], 51);
    expectNear(lit.at(140, 80)[0], 255 * (0.2 + 0.8 * 0.8), 8);

    // The second is drawn later, and lies behind.
    const pair = { emit: { count: 2 }, type: { birth: ['position = vec3(30, 0, -120) * index'] } };
    const color = { formula: 'rgb(1 - index, index, 0)' };
    const hiding = await draw(solid({ type: 'box' }, { color }), pair);
    expect([hiding.at(120, 80), hiding.at(170, 80)]).toEqual([red, green]);
    expect((await draw(solid({ type: 'box', solid: false }, { color }), pair)).at(120, 80)).toEqual(green);
  });
});

test('a mesh of your own takes its corners, indices, normals and places in a picture', async () => {
  const files = {
    '/grid.png': cells([
      [red, green],
      [blue, white],
    ]),
  };
  const { draw } = await openLooks('cpu', {}, { files });
  const mesh = {
    type: 'triangles',
    positions: [
      [-1, 1, 0],
      [1, 1, 0],
      [-1, -1, 0],
      [1, -1, 0],
    ],
    uvs: [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ],
    indices: [0, 2, 1, 1, 2, 3],
  };
  const look = { size: 40, light: { direction: [0, 0, 1], ambient: 0 } };
  const quad = await draw({ ...look, mesh, sprite: { image: '/grid.png' } });
  expectNear(quad.bounds(), { width: 80, height: 80 }, 0);
  expect([quad.at(80, 60), quad.at(120, 60), quad.at(80, 100)]).toEqual([red, green, blue]);

  const normals = Array(4).fill([0, 0.8, 0.6]);
  expectNear((await draw({ ...look, mesh: { ...mesh, normals } })).at(100, 70)[0], 0.6 * 255);
});

test('a mesh that is not solid fades at its edges or in its middle', async () => {
  const { draw } = await openLooks('cpu');
  const ball = (fields) =>
    draw({ mesh: { type: 'ball', ...fields }, size: 100, blend: 'add', color: '#404040' });
  const [feathered, rimmed] = [await ball({ feather: 1 }), await ball({ rim: 1 })];
  expectNear(feathered.at(100, 80)[0], 128);
  expect(feathered.at(148, 80)[0]).toBeLessThan(30);
  expectNear(rimmed.at(100, 80)[0], 0);
  expect(rimmed.at(148, 80)[0]).toBeGreaterThan(60);
});
