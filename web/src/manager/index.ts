import { loadEngine } from '../engine/load.js';

export async function createManager(): Promise<unknown> {
  return new (await loadEngine()).Manager();
}
