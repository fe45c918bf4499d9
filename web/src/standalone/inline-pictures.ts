// The player as a module of its own holds it, if its effect may have pictures.
import type { Compiled } from './compiled.js';
import { define } from './define.js';
import { loadPictures } from './pictures.js';

export default (compiled: Compiled) => define(compiled, loadPictures);
