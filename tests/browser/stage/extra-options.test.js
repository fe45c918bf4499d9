import { openStage, redSquare } from './support.js';

test('a stage and its camera refuse options that they do not take, and change nothing', async () => {
  const page = await openStage({ camera: {} });
  const seen = await page.evaluate(
    (effect) => {
      const options = { smooth: true };
      const { camera } = stage;
      const paths = [
        () => stage.toWorld({ x: 0, y: 0 }, options),
        () => stage.pause(options),
        () => stage.resume(options),
        () => stage.advance(1, options),
        () => stage.render(options),
        () => stage.resize(1, 1, 1, options),
        () => stage.dispose(options),
        () => camera.set({ yaw: 9 }, options),
        () => camera.frame({ size: [1, 1, 1] }, options),
        () => stage.play(effect, options),
      ].map((call) => {
        try {
          return call();
        } catch ({ path }) {
          return path;
        }
      });
      return [paths, camera.target, camera.yaw, stage.world.time];
    },
    { ...redSquare, view: { center: [5, 5, 5], size: [1, 1, 1] } },
  );
  expect(seen).toEqual([[...Array(9).fill('options'), 'options.smooth'], [0, 0, 0], 0, 0]);
});
