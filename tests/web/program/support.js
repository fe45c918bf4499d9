import { jest } from '@jest/globals';

afterEach(() => jest.restoreAllMocks());

/** Has the engine meet a browser that refuses to compile. Gives the spy. */
export const refuseModules = () =>
  jest.spyOn(WebAssembly, 'Module').mockImplementation(() => {
    throw new RangeError('refused');
  });

/** Gives a function that tells how many modules have been compiled since it was last asked. */
export function countModules() {
  const { Module } = WebAssembly;
  let count = 0;
  jest.spyOn(WebAssembly, 'Module').mockImplementation((bytes) => (count++, new Module(bytes)));
  return () => [count, (count = 0)][0];
}
