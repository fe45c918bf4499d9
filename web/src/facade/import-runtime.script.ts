// The script-tag file holds the runtime already.
import * as runtime from './runtime.js';

export const importRuntime = () => Promise.resolve(runtime);
