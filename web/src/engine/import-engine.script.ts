// The script-tag file holds the engine already.
import * as binary from './binary.js';
import * as start from './start.js';

export const importEngine = () => Promise.resolve([start, binary] as const);
