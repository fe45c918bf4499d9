import { median } from './statistics.js';
import { PEERS } from './subjects.js';

/** What measure.js printed, in each process. A figure that was not measured is NaN. */
export class Results {
  #runs = new Map();

  add(subject, scene, result) {
    this.#runs.set(`${subject} ${scene}`, [...this.runs(subject, scene), result]);
  }

  runs(subject, scene) {
    return this.#runs.get(`${subject} ${scene}`) ?? [];
  }

  /** The median over the processes. */
  get(subject, scene, key = 'ns') {
    return median(this.runs(subject, scene).map((result) => result[key]));
  }

  /** The cost of one `[subject, scene]` over another's: turn by turn, where both took turns. */
  ratio(over, under) {
    const pairs = this.runs(...over).flatMap(({ round, turns = [] }) => {
      const partner = this.runs(...under).find((result) => result.round === round)?.turns;
      return partner ? turns.map((cost, turn) => cost / partner[turn]) : [];
    });
    return pairs.length ? median(pairs) : this.get(...over) / this.get(...under);
  }

  fastestPeer(scene) {
    const measured = PEERS.filter((peer) => this.runs(peer, scene).length);
    return measured.sort((a, b) => this.get(a, scene) - this.get(b, scene))[0];
  }
}
