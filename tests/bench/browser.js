// Measures the main thread's cost of whole frames in Chromium, and prints JSON.
import { measureInChromium } from './chromium.js';
import { SCENES } from './subjects.js';

/** Few, because a software renderer takes long over each. */
const FRAMES = Object.entries({ fountain: 15, kinds: 9, plays: 9, million: 3 });

const { version, results } = await measureInChromium('sparkfield/in-page.js', FRAMES);
const scenes = FRAMES.map(([scene], i) => ({ title: SCENES[scene], ...results[i] }));
console.log(JSON.stringify({ version, renderer: scenes[0].renderer, scenes }));
