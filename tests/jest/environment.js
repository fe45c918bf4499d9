// Jest's sandbox, with the language's own globals quick to reach.
//
// Each read of a global in a `vm` context calls into Node, which makes a loop over pixels or particles many
// times slower. A top-level constant of the same name is found first, and V8 reads that directly.
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const typedArrays = ['Uint8', 'Uint16', 'Uint32', 'Int32', 'Float32', 'Float64'].map(
  (type) => `${type}Array`,
);
const names = ['Array', 'Map', 'Math', 'Number', 'Object', 'Set', 'String', ...typedArrays];

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${names.join(', ')} } = globalThis;`, this.getVmContext());
  }
}
