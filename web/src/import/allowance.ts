import { SparkfieldError } from '../errors.js';

/** How much of something one import may take. It is asked before the work is done. */
export class Allowance {
  #taken = 0;

  constructor(
    private readonly most: number,
    private readonly what: string,
  ) {}

  take(amount: number): void {
    if ((this.#taken += amount) <= this.most) return;
    throw new SparkfieldError('limit-exceeded', `A file may need at most ${this.most} ${this.what}.`);
  }
}
