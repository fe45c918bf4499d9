import { burst } from 'sparkfield';
import 'sparkfield/element';
import { confetti, trail } from 'sparkfield/presets';
import { fireflies } from './fireflies.js';

const background = document.querySelector('#background');
const wand = document.querySelector('#trail');
const button = document.querySelector('#add');
const count = document.querySelector('#count');

function showLight() {
  const light = document.querySelector('#light :checked').value;
  document.documentElement.style.setProperty('--light', light);
  // New parameters do not restart an effect.
  background.params = { light };
  wand.params = { head: '#ffe9c4', tail: light, density: 60, life: 1.1 };
}

background.effect = fireflies;
showLight();
document.querySelector('#light').addEventListener('change', showLight);
// After Back, the browser puts the visitor's choice back later than this script runs, and with no event.
addEventListener('pageshow', () => setTimeout(showLight));

// The trail runs only while a mouse is over the page.
let pointer;
document.addEventListener('pointermove', (event) => {
  pointer = event;
  if (event.pointerType === 'mouse' && !wand.effect) wand.effect = trail;
});
wand.addEventListener('ready', () => wand.currentPlay?.teleport(wand.stage.toWorld(pointer)));
document.documentElement.addEventListener('pointerleave', () => (wand.effect = null));

button.addEventListener('click', () => {
  count.textContent++;
  burst(confetti, { at: button }).catch(console.warn); // The order must not depend on the confetti.
});
