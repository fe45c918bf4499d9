import { expectFiles } from '../sources.js';

export default {
  Example: (module, program, printed) => expectFiles('manager', module, program, printed),
};
