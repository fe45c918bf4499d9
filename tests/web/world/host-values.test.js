// The vectors, colours and geometries of hosts, in calls and in effects.
import { Color3, Vector3 as BabylonVector } from '@babylonjs/core/Maths/math.js';
import { parseEffect } from 'sparkfield';
import { word } from 'sparkfield/presets';
import { BoxGeometry, Color, Euler, PlaneGeometry, Quaternion, Vector3 } from 'three';
import { emitting, fingerprint, open, refusal, run } from './support.js';

async function played(effect, options) {
  const world = await open();
  world.play(effect, options);
  return fingerprint(run(world, 0.2));
}

const effectWith = (vector, color) =>
  emitting(
    { count: 3, direction: vector, speed: 1 },
    {
      forces: [{ type: 'gravity', acceleration: { param: 'pull' } }],
      look: {
        color: {
          overLife: [
            [0, color],
            [1, { param: 'tint' }],
          ],
        },
      },
    },
    { pull: vector, tint: 'white' },
  );

test.each([
  ['three.js', new Vector3(1, 2, 3), new Color('#c08040')],
  ['Babylon.js', new BabylonVector(1, 2, 3), Color3.FromHexString('#c08040')],
  ['plain code', new Float32Array([1, 2, 3]), 0xc08040],
])('the values of %s mean what lists and CSS do', async (_, vector, color) => {
  const options = (vector, color) => ({
    position: vector,
    up: vector,
    params: { pull: vector, tint: color },
  });
  expect(await played(effectWith(vector, color), options(vector, color))).toBe(
    await played(effectWith([1, 2, 3], '#c08040'), options([1, 2, 3], '#c08040')),
  );
});

test('an effect plays as its vector now is', async () => {
  const world = await open();
  const offset = new Vector3(1, 0, 0);
  const effect = Object.freeze(emitting({ count: 1, shape: Object.freeze({ type: 'sphere', offset }) }));
  world.play(effect);
  offset.x = 2;
  world.play(effect);
  expect(
    run(world, 0.1)
      .read()
      .map(({ position }) => position[0]),
  ).toEqual([1, 2]);
});

test('an Euler and a Quaternion turn a play as they do an object', async () => {
  const world = await open();
  const euler = new Euler(0.3, 0.8, -1.1);
  for (const turn of [{ rotation: euler }, { quaternion: new Quaternion().setFromEuler(euler) }])
    expect(world.play(emitting({ count: 1 }), turn).up).toBeNear(
      new Vector3(0, 1, 0).applyEuler(euler).toArray(),
    );
});

test('typed arrays are points, and a geometry is a mesh', async () => {
  const points = (points) => emitting({ count: 2, shape: { type: 'points', points } });
  expect(await played(points(new Float32Array([1, 2, 3, 4, 5, 6])))).toBe(
    await played(
      points([
        [1, 2, 3],
        [4, 5, 6],
      ]),
    ),
  );
  const world = await open();
  world.play(emitting({ count: 1 }, { look: { mesh: new BoxGeometry() } }));
  expect(run(world, 0.1).read()).toHaveLength(1);
  world.clear();
  const fx = world.play(word);
  run(world, 0.1);
  fx.morph({ points: new Float32Array([7, 8, 9]), colors: [new Color('red')] }, { instant: true });
  expect(world.read()[0].position).toBeNear([7, 8, 9]);
});

test('what could mean two things is refused', async () => {
  const world = await open();
  const looking = (look) => refusal(() => world.play(emitting({ count: 1 }, { look })));
  expect([{ color: 1 }, { color: { pick: ['red'], times: 2 } }].map(looking)).toEqual([
    'invalid-effect particles.dot.look.color',
    'invalid-effect particles.dot.look.color.times',
  ]);
  expect(refusal(() => parseEffect(JSON.stringify(effectWith([1, 2, 3], 0xff0000))))).toMatch(
    /^invalid-effect/,
  );
  expect(refusal(() => world.play(word, { rotation: new BabylonVector(0, 1, 0) }))).toBe(
    'invalid-argument rotation',
  );
});

describe('a mesh to emit from', () => {
  const burning = emitting({ count: 2000, shape: { type: 'mesh' }, speed: 2 });

  test('is covered evenly by area, and its particles leave along its normals', async () => {
    const world = await open();
    const mesh = new PlaneGeometry(2, 2, 4, 1);
    const { position } = mesh.attributes;
    for (let i = 0; i < position.count; i++) position.setX(i, position.getX(i) ** 3);
    world.play(burning, { mesh, position: [10, 0, 0], rotation: [0, 180, 0], scale: 3 });
    const all = run(world, 0.1).read();
    expect(all.map(({ position }) => position[0])).toBeUniform(7, 13);
    expect(all.map(({ position }) => position[1])).toBeUniform(-3, 3);
    expect(all.at(-1).velocity).toBeNear([0, 0, -6]);
  });

  test('may have degenerate triangles, but no NaN, and needs a shape that reads it', async () => {
    const world = await open();
    world.play(burning, { mesh: { positions: [1, 1, 1, 1, 1, 1, 1, 1, 1] } });
    expect(refusal(() => world.play(burning, { mesh: { positions: [0, 0, 0, 1, NaN, 0, 0, 1, 0] } }))).toBe(
      'invalid-argument mesh.positions[4]',
    );
    expect(() => world.play(word, { mesh: new PlaneGeometry() })).toThrow('"shape": { "type": "mesh" }');
    expect(
      run(world, 0.1)
        .read()
        .filter(({ position }) => position.every(Number.isFinite)),
    ).toHaveLength(2000);
  });
});
