// What particles take from a Pixi stage. Each picture is held against that of Pixi's own sprite.
/* global app */
import { differs, draw, oldest, openApp, pixiApp, quarters, single } from './support.js';

describe.each([
  ['newest', undefined],
  ['oldest', oldest],
])('the %s Pixi', (_, alias) => {
  test("its parents' alpha and tint apply, also across a render group", async () => {
    const page = await openApp(pixiApp(), { alias });
    const colors = async (change, ...args) => {
      const picture = await draw(page, change, ...args);
      const [own, sprite] = [picture.at(50, 50), picture.at(110, 50)];
      expect([own, differs(own, sprite, 2)]).toEqual([own, false]);
      return own.slice(0, 3);
    };
    const near = (color) => color.map((part) => expect.closeTo(part, -0.7));
    const faded = await colors(
      (effect) => {
        const { PIXI, pixi, layer, particles } = app;
        app.outer = pixi.stage.addChild(new PIXI.Container());
        app.outer.addChild(layer).addChild(app.block('white', 100, 40));
        particles.play(effect, { at: { x: 50, y: 50 } });
        particles.update(0.05);
        layer.alpha = 0.5;
      },
      single({ sprite: 'square', size: 20 }),
    );
    expect(faded).toEqual(near([128, 128, 128]));
    const tinted = await colors(() =>
      Object.assign(app.outer, { isRenderGroup: true, tint: '#ff8000', alpha: 0.5 }),
    );
    expect(tinted).toEqual(near([64, 32, 0]));
  });

  test('solid meshes and other blends leave the GL state as it is without them', async () => {
    const page = await openApp(pixiApp(), { alias });
    const [before, after] = await page.evaluate(
      (effects) => {
        const { pixi, layer, particles } = app;
        const { gl } = pixi.renderer;
        const names =
          'DEPTH_WRITEMASK DEPTH_TEST CULL_FACE BLEND BLEND_SRC_RGB BLEND_DST_RGB BLEND_SRC_ALPHA BLEND_DST_ALPHA';
        const state = () => (
          app.draw(),
          [gl.getError(), ...names.split(' ').map((name) => gl.getParameter(gl[name]))]
        );
        layer.addChildAt(app.block('lime', 0, 0), 0);
        particles.visible = false;
        const before = state();
        particles.visible = true;
        for (const effect of effects) particles.play(effect, { at: { x: 50, y: 50 } });
        particles.update(0.05);
        return [before, state()];
      },
      [
        single({ mesh: { type: 'box' }, sprite: 'square', size: 20 }),
        single({ blend: 'multiply', size: 20 }),
      ],
    );
    expect(after).toEqual(before);
    expect((await draw(page)).count()).toBe(800);
  });

  test('a sprite is a texture, a frame of a sheet even if turned, or a loaded asset', async () => {
    const page = await openApp(`${pixiApp()} app.quarters = ${quarters};`, { alias });
    const names = ['whole', 'strip', 'turned', 'asset'];
    const picture = await draw(
      page,
      async (names, effects) => {
        const { PIXI, layer, particles } = app;
        const whole = new PIXI.Texture({
          source: new PIXI.CanvasSource({ resource: app.quarters(), resolution: 2 }),
        });
        const frame = (x, y, w, h, rotated) => ({ frame: { x, y, w, h }, rotated });
        const frames = { strip: frame(0, 8, 16, 8, false), turned: frame(8, 0, 16, 8, true) };
        const sheet = new PIXI.Spritesheet(whole, { frames, meta: { scale: 2 } });
        particles.textures = { whole, ...(await sheet.parse()) };
        const asset = await PIXI.Assets.load({ alias: 'asset', src: app.quarters().toDataURL() });
        names.forEach((name, i) => {
          particles.play(effects[i], { at: { x: 25 + 50 * i, y: 40 } });
          const sprite = layer.addChild(new PIXI.Sprite(particles.textures[name] ?? asset));
          Object.assign(sprite, { anchor: 0.5, x: 25 + 50 * i, y: 120, scale: 40 / sprite.width });
        });
        particles.update(0.05);
        app.draw();
      },
      names,
      names.map((texture) => single({ sprite: { texture }, size: 40 })),
    );
    const corners = (y) =>
      names.map((_, i) =>
        [
          [-10, -6],
          [10, -6],
          [-10, 6],
          [10, 6],
          [10, 15],
        ].map(([dx, dy]) =>
          picture
            .at(25 + 50 * i + dx, y + dy)
            .slice(0, 3)
            .join(),
        ),
      );
    expect(corners(40)).toEqual(corners(120));
    expect(corners(40).map((colors) => new Set(colors).size)).toEqual([4, 3, 3, 4]);
  });
});
