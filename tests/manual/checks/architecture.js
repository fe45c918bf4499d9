import { cppWith } from '../sources.js';

export default {
  'Adding a force': ({ code }) => expect(cppWith('struct SpeedLimit {')).toContain(code),
};
