import { expectFiles } from '../sources.js';

export default {
  'A world': (program) => expectFiles('circuit', program),
  Formulas: (program, printed) => expectFiles('formulas', program, printed),
};
