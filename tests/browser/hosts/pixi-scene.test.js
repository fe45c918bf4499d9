// What particles take from a Pixi stage. Each picture is held against that of Pixi's own sprite.
/* global app */
import { differs, draw, openApp, pixiApp, pixis, quarters, single } from './support.js';

describe.each(pixis)('the %s', (_, alias, options) => {
  test("its parents' alpha and tint apply, also across a render group", async () => {
    const page = await openApp(pixiApp({}, options), { alias });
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

  test("solid meshes and other blends leave Pixi's sprites as they are without them", async () => {
    const page = await openApp(pixiApp({}, options), { alias });
    const before = await draw(page, () => {
      app.layer.addChildAt(app.block('lime', 0, 0), 0);
      app.layer.addChild(app.block('red', 10, 0)).alpha = 0.5;
    });
    const after = await draw(
      page,
      (effects) => {
        for (const effect of effects) app.particles.play(effect, { at: { x: 50, y: 50 } });
        app.particles.update(0.05);
        app.draw();
      },
      [
        single({ mesh: { type: 'box' }, sprite: 'square', size: 20 }),
        single({ blend: 'multiply', size: 20 }),
      ],
    );
    expect([before.count(), after.difference(before)]).toEqual([600, 400]);
  });

  test("its parent's filter and mask apply, with no `boundsArea`", async () => {
    const page = await openApp(pixiApp({}, options), { alias });
    const play = (effect) => {
      app.particles.play(effect, { at: { x: 100, y: 60 } });
      app.particles.update(0.05);
      app.layer.filters = [new app.PIXI.AlphaFilter({ alpha: 0.5 })];
    };
    const dimmed = await draw(page, play, single({ sprite: 'square', size: 40 }));
    expect([dimmed.bounds(), differs(dimmed.at(100, 60), [128, 128, 128, 255], 2)]).toMatchObject([
      { x: 100, y: 60, width: 40 },
      false,
    ]);
    const masked = await draw(page, () => {
      app.layer.filters = [];
      app.layer.mask = app.pixi.stage.addChild(app.block('white', 110, 70));
    });
    expect(masked.bounds()).toMatchObject({ x: 115, y: 75, width: 10 });
  });

  test('a trimmed frame keeps its margin', async () => {
    const page = await openApp(pixiApp({}, options), { alias });
    const picture = await draw(
      page,
      (effect) => {
        const { Texture, Rectangle, Sprite } = app.PIXI;
        const [frame, orig, trim] = [
          new Rectangle(0, 0, 1, 1),
          new Rectangle(0, 0, 4, 4),
          new Rectangle(3, 1, 1, 1),
        ];
        const texture = new Texture({ source: Texture.WHITE.source, frame, orig, trim });
        app.particles.textures = { texture };
        app.particles.play(effect, { at: { x: 50, y: 80 } });
        app.particles.update(0.05);
        Object.assign(app.layer.addChild(new Sprite(texture)), { anchor: 0.5, x: 150, y: 80, scale: 10 });
      },
      single({ sprite: { texture: 'texture' }, size: 40 }),
    );
    const [own, sprite] = [0, 100].map((left) =>
      picture.bounds(([red], x) => red > 128 && x >= left && x < left + 100),
    );
    expect([own.x + 100, own.y, own.width]).toEqual([sprite.x, sprite.y, 10]);
  });

  test('haze bends what Pixi has drawn so far', async () => {
    const page = await openApp(pixiApp({}, options), { alias });
    const picture = await draw(
      page,
      (effect) => {
        app.layer.addChildAt(app.block('lime', 90, 50), 0);
        app.particles.play(effect, { at: { x: 100, y: 60 } });
        app.particles.update(0.05);
      },
      single({ sprite: 'square', size: 80, opacity: 0, distortion: [0.05, 0.05, 0] }),
    );
    expect(picture.bounds()).toMatchObject({ x: 108, y: 52, width: 20 });
  });

  test('a sprite is a texture, a frame of a sheet even if turned, or a loaded asset', async () => {
    const page = await openApp(`${pixiApp({}, options)} app.quarters = ${quarters};`, { alias });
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
