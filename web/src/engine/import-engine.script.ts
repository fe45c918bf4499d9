// The script-tag file holds the engine already.
import * as head from './binary-head.js';
import * as tail from './binary-tail.js';
import * as start from './start.js';

export const importEngine = () => Promise.resolve([start, head, tail] as const);
