// The script-tag file. Its exports become the global `Sparkfield`.
// The wasm goes first. In the middle, its base64 would part the code into halves that gzip packs apart.
import '#wasm';
import { defineElement } from './element/define.js';
import * as presets from './presets/index.js';

export { burst, createStage, createWorld, parseEffect, preload, SparkfieldError } from './index.js';
export { pointsFromImage, pointsFromText } from './points/index.js';
export { presets };

defineElement(() => Promise.resolve(presets));
