import { endsWith } from './effects.js';

export default { 'Words, pictures and meshes': endsWith(500) };
