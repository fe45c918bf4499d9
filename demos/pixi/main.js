import { Application, Container } from 'pixi.js';
import { createParticles } from 'sparkfield/pixi';
import { fireworks } from 'sparkfield/presets';
import { isForGame, runGame } from '../shared/game.js';
import { coins, prize } from './effects.js';
import { drawCoin, drawHills, drawSky, drawViaduct, railY, size } from './scenery.js';
import { Train } from './train.js';

const coinRadius = 11;

// Not awaited: Pixi loads its renderer from a chunk that imports this one, which must have finished by then.
runGame(async (element, seed, isPaused) => {
  const app = new Application();
  const resolution = Math.min(devicePixelRatio, 2);
  await app.init({ preference: 'webgl', antialias: true, autoDensity: true, autoStart: false, resolution });
  element.append(app.canvas);

  // Each is one layer among Pixi's children, with a scale of its own.
  const far = await createParticles({ seed, pixelsPerUnit: 17 });
  const coin = app.renderer.generateTexture({ target: drawCoin(), antialias: true });
  const near = await createParticles({ seed, textures: { coin } });
  await near.world.load(prize);
  const train = new Train(near);
  const scene = app.stage.addChild(new Container());
  scene.addChild(drawSky(), far, drawHills(455, 48, 1, '#34224f'), drawHills(560, 36, 4, '#1e1638'));
  scene.addChild(drawViaduct(), near, train.object);

  function resize() {
    app.renderer.resize(innerWidth, innerHeight);
    scene.scale.set(Math.max(innerWidth / size.width, innerHeight / size.height));
    scene.pivot.set(size.width / 2, size.height);
    scene.position.set(innerWidth / 2, innerHeight);
  }
  addEventListener('resize', resize);
  resize();

  far.play(fireworks, { at: { x: size.width / 2, y: 560 }, params: { width: 60, rate: 2 }, prewarm: 3 });

  // Coins are points to a collider, so the floor lies a coin's radius above the rail.
  near.world.addCollider({ type: 'plane', center: near.toWorld({ x: 0, y: railY - coinRadius }) });
  let collected = 0;
  function toss({ x, y }, counts) {
    const fx = near.play(coins, { at: { x, y: Math.min(y, railY - 2 * coinRadius) } });
    fx.on('collision', 'coin', ({ position, collider }) => {
      if (collider?.object !== 'load') return;
      if (counts()) collected++;
      near.play(prize, { position });
    });
  }

  // Until the visitor joins in, the page tosses for itself.
  let nextToss = 0.5;
  function play(place) {
    if (isPaused()) return;
    if (nextToss < Infinity) collected = 0; // The score is the visitor's own.
    nextToss = Infinity;
    toss(near.toLocal(place), () => true);
  }
  app.canvas.addEventListener('pointerdown', ({ clientX: x, clientY: y }) => play({ x, y }));
  addEventListener('keydown', (event) => {
    if (event.code === 'Space' && !event.repeat && event.target === document.body && isForGame(event))
      play({ x: innerWidth / 2, y: innerHeight / 2 });
  });

  return {
    ...{ far, near, train },
    update(seconds) {
      if ((nextToss -= seconds) < 0) {
        nextToss = 3;
        toss({ x: train.object.x - 70, y: 380 }, () => nextToss < Infinity);
      }
      train.update(seconds);
      far.update(seconds);
      near.update(seconds);
    },
    draw: () => app.render(),
    figures: () => ({ score: collected, count: far.world.count + near.world.count }),
  };
});
