// sparkfield.min.js. Its exports become the global `Sparkfield`.

import { defineElement } from './page/element/define.js';
import * as presets from './presets/index.js';

export { burst, createStage, createWorld, parseEffect, preload, SparkfieldError } from './index.js';
export { pointsFromImage, pointsFromText } from './points/index.js';
export { presets };

defineElement(() => Promise.resolve(presets));
