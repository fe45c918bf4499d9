// Listens to a file or the microphone, and says how loud each band is.

const [lowest, highest] = [40, 12_000]; // Hertz.

export class Ear {
  #context = new AudioContext();
  #analyser = new AnalyserNode(this.#context, {
    fftSize: 4096,
    minDecibels: -85,
    maxDecibels: -22,
    smoothingTimeConstant: 0.65,
  });
  #spectrum = new Uint8Array(this.#analyser.frequencyBinCount);
  /** Ends what it is listening to. @type {(() => void) | undefined} */
  #end;
  /** Counts the requests, so that a slow one cannot overtake a later one. */
  #turn = 0;

  get isListening() {
    return this.#end !== undefined;
  }

  /** Plays it aloud, over and over. @param {File} file */
  async play(file) {
    const turn = ++this.#turn;
    const buffer = await this.#context.decodeAudioData(await file.arrayBuffer());
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop: true });
    source.connect(this.#context.destination);
    source.start();
    this.#hear(turn, source, () => source.stop());
  }

  async openMicrophone() {
    const turn = ++this.#turn;
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const source = this.#context.createMediaStreamSource(stream);
    this.#hear(turn, source, () => stream.getTracks().forEach((track) => track.stop()));
  }

  stop() {
    this.#turn++;
    this.#end?.();
    this.#end = undefined;
  }

  /** The bands are evenly spaced in pitch. @param {Float32Array} bands */
  measure(bands) {
    this.#analyser.getByteFrequencyData(this.#spectrum);
    const first = (lowest * this.#analyser.fftSize) / this.#context.sampleRate;
    const ratio = (highest / lowest) ** (1 / bands.length);
    for (let band = 0, start = first; band < bands.length; band++, start *= ratio) {
      let loudest = 0;
      for (let bin = Math.floor(start); bin <= start * ratio; bin++)
        loudest = Math.max(loudest, this.#spectrum[bin] ?? 0);
      bands[band] = loudest / 255;
    }
  }

  /** @param {number} turn @param {AudioNode} source @param {() => void} end */
  #hear(turn, source, end) {
    if (turn !== this.#turn) return end();
    this.stop();
    source.connect(this.#analyser);
    this.#end = () => {
      source.disconnect();
      end();
    };
    void this.#context.resume();
  }
}
