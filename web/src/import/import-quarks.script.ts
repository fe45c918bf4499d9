import { fromQuarks } from './quarks/index.js';

export const importQuarks = () => Promise.resolve({ fromQuarks });
