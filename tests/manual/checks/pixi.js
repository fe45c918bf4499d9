import { burnsOnceBundled } from './games.js';

export default { Pixi: burnsOnceBundled, 'Any WebGL2 context': burnsOnceBundled, Phaser: burnsOnceBundled };
