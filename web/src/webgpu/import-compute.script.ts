// A script-tag file loads nothing more.
import { Simulation } from './compute/index.js';

export const importCompute = () => Promise.resolve({ Simulation });
