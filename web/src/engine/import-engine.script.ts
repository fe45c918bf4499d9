// The script-tag file holds the engine already.
import * as start from './start.js';

export const importEngine = () => Promise.resolve(start);
