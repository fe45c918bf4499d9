// Catches a refused buffer, and all that fails in its wake, before the device's owner hears of it.

/** WebGPU tells of a failure only later. Until an allocation is confirmed, all work is done in error scopes. */
export class Guard {
  #unconfirmed = 0;
  #isOpen = false;
  #hasAllocated = false;

  constructor(
    private readonly device: GPUDevice,
    private readonly failed: (reason: string) => void,
  ) {}

  /** Around any work. */
  run(work: () => void): void {
    if (this.#unconfirmed) this.#open();
    try {
      work();
    } finally {
      this.#close();
    }
  }

  /** Within that. */
  createBuffer(words: number, usage: number): GPUBuffer {
    this.#open();
    if (!this.#hasAllocated) this.#unconfirmed++;
    this.#hasAllocated = true;
    return this.device.createBuffer({ size: 4 * words, usage });
  }

  #open(): void {
    if (this.#isOpen) return;
    this.#isOpen = true;
    this.device.pushErrorScope('validation');
    this.device.pushErrorScope('out-of-memory');
  }

  #close(): void {
    if (!this.#isOpen) return;
    const confirms = Number(this.#hasAllocated);
    this.#isOpen = this.#hasAllocated = false;
    void Promise.all([this.device.popErrorScope(), this.device.popErrorScope()]).then(([memory, other]) => {
      const error = memory ?? other;
      if (error) this.failed(error.message);
      else this.#unconfirmed -= confirms;
    }, Boolean);
  }
}
