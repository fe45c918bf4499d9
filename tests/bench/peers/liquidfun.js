// The dam in LiquidFun's SIMD build.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { DAM, inBlock } from '../neighbors/scenes.js';
import { DT, GRAVITY } from '../workloads.js';

const require = createRequire(import.meta.url);

export async function dam(iterations, { columns } = DAM) {
  const folder = dirname(require.resolve('liquidfun-wasm'));
  const box2d = await require(join(folder, 'Box2D.simd.js'))({
    wasmBinary: readFileSync(join(folder, 'Box2D.simd.wasm')),
  });
  const world = new box2d.b2World(new box2d.b2Vec2(0, GRAVITY));
  const tank = world.CreateBody(new box2d.b2BodyDef());
  const { width, height, spacing } = DAM;
  for (const [x, y, halfWidth, halfHeight] of [
    [0, -1, width, 1],
    [0, height + 1, width, 1],
    [-width / 2 - 1, 0, 1, 2 * height],
    [width / 2 + 1, 0, 1, 2 * height],
  ]) {
    const wall = new box2d.b2PolygonShape();
    wall.SetAsBox(halfWidth, halfHeight, new box2d.b2Vec2(x, y), 0);
    tank.CreateFixture(wall, 0);
  }

  // Its particles rest three quarters of a diameter apart.
  const system = world.CreateParticleSystem(
    Object.assign(new box2d.b2ParticleSystemDef(), { radius: spacing / 1.5 }),
  );
  const particle = new box2d.b2ParticleDef();
  for (let i = 0; i < DAM.count; i++) {
    particle.position.Set(...inBlock(i, columns, spacing, width));
    system.CreateParticle(particle);
  }
  return {
    step: () => world.Step(DT, 1, 1, iterations),
    read() {
      const first = box2d.getPointer(system.GetPositionBuffer()) / 4;
      return Array.from({ length: system.GetParticleCount() }, (_, i) => ({
        position: [...box2d.HEAPF32.subarray(first + 2 * i, first + 2 * i + 2), 0],
      }));
    },
    dispose: () => box2d.destroy(world),
  };
}
