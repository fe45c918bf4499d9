// The script-tag file. Its exports become the global `Sparkfield`.
import { defineElement } from './element/define.js';
import * as presets from './presets/index.js';

export { burst, createStage, createWorld, parseEffect, preload, SparkfieldError } from './index.js';
export { presets };

defineElement(() => Promise.resolve(presets));
