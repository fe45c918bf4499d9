// Turns keys and the pointer into steering. Until either is used, the ship flies itself.
import * as THREE from 'three';
import { isForGame } from '../shared/game.js';
import { flightHeight } from './arena.js';

const actions = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'thrust',
  KeyW: 'thrust',
  Space: 'fire',
};

export function createPilot(element, camera, ship, mines) {
  const held = new Set();
  const ray = new THREE.Raycaster();
  const level = new THREE.Plane(new THREE.Vector3(0, 1, 0), -flightHeight);
  let pressedAt;
  let automatic = true;
  function takeOver() {
    if (automatic) mines.destroyed = 0; // The score is the visitor's own.
    automatic = false;
  }

  addEventListener('keydown', (event) => {
    const action = actions[event.code];
    if (!action || !isForGame(event) || (action === 'fire' && event.target instanceof HTMLButtonElement))
      return;
    event.preventDefault();
    held.add(action);
    takeOver();
  });
  addEventListener('keyup', ({ code }) => held.delete(actions[code]));
  addEventListener('blur', () => held.clear());

  function point({ clientX, clientY, buttons }) {
    pressedAt = buttons
      ? new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight)
      : undefined;
    if (buttons) takeOver();
  }
  element.addEventListener('pointerdown', (event) => element.setPointerCapture(event.pointerId));
  for (const type of ['down', 'move', 'up', 'cancel']) element.addEventListener(`pointer${type}`, point);

  function chase(target, keepOff) {
    const turn = ship.turnTowards(target);
    return { turn, thrust: target.distanceTo(ship.object.position) > keepOff, fire: Math.abs(turn) < 1 };
  }

  return () => {
    if (automatic) return chase(mines.nearest(ship.object.position), 5);
    if (pressedAt) {
      ray.setFromCamera(pressedAt, camera);
      const target = ray.ray.intersectPlane(level, new THREE.Vector3());
      if (target) return chase(target, 4);
    }
    return { turn: held.has('left') - held.has('right'), thrust: held.has('thrust'), fire: held.has('fire') };
  };
}
