// The effect being edited, as text and as data, with its history.
import { parseEffect, SparkfieldError, type Effect } from 'sparkfield';
import { compile, faultIn } from './compiler.js';
import { nothing } from './edits.js';
import { problemOfCompiling, problemOfParsing, type Problem } from './problem.js';
import { rewrite } from './rewrite.js';
import { notice, Store, tell } from './store.js';

export interface Version {
  effect: Effect;
  text: string;
}

export interface Revision {
  text: string;
  /** What the controls show. A control can make it invalid, and can then mend it. */
  data: Effect;
  /** True while the text is wrong, so that `data` is older than it. */
  locked: boolean;
  /** The last version that compiled, which plays and is handed out. An effect opened with an error has none. */
  good?: Version;
  problem?: Problem;
  /** Changes when another effect is opened, as against this one being edited. */
  opening: number;
}

const MOST_REVISIONS = 200;

function revise(last: Revision, text: string, data?: Effect): Revision {
  let effect: Effect | undefined;
  try {
    effect = parseEffect(text);
    compile(effect);
    return { text, data: effect, locked: false, good: { effect, text }, opening: last.opening };
  } catch (error) {
    if (!(error instanceof SparkfieldError)) throw error;
    const problem = effect
      ? problemOfCompiling(text, ...faultIn(effect, error))
      : problemOfParsing(text, error);
    const shown = effect ?? data;
    return { ...last, text, data: shown ?? last.data, locked: !shown, problem };
  }
}

const empty: Revision = { text: '', data: nothing, locked: true, opening: 0 };

class Draft extends Store<Revision> {
  #past: Revision[] = [];
  #future: Revision[] = [];
  #inGesture = false;

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Edits are one step of undo until this is called. */
  endGesture(): void {
    this.#inGesture = false;
  }

  /** An edit by a control. */
  edit(change: (effect: Effect) => Effect): void {
    const { text, data, locked } = this.value;
    if (locked) return;
    const changed = change(data);
    this.#record(revise(this.value, rewrite(text, data, changed), changed));
  }

  /** An edit of the text. */
  type(text: string): void {
    this.#record(revise(this.value, text));
  }

  /** An edit that does more than the visitor may expect: says what, and offers to undo it. */
  editAndTell(change: (effect: Effect) => Effect, message: string): void {
    this.#doAndTell(() => this.edit(change), message);
  }

  revert(): void {
    const { good } = this.value;
    if (good) this.#doAndTell(() => this.type(good.text), 'Went back to the last version that played.');
  }

  /** Begins on another effect, with nothing of the one before. `text` is newer than `first`. */
  open(first: string, text = first): void {
    const start = revise({ ...empty, opening: this.value.opening + 1 }, first);
    // Revert cannot reach a version that does not play, so Undo does.
    [this.#past, this.#future] = [start.good || text === first ? [] : [start], []];
    this.endGesture();
    this.value = text === first ? start : revise(start, text);
  }

  /** Undoes (-1) or redoes (1). */
  travel(way: -1 | 1): void {
    const [from, to] = way < 0 ? [this.#past, this.#future] : [this.#future, this.#past];
    const revision = from.pop();
    if (!revision) return;
    to.push(this.value);
    this.endGesture();
    this.value = revision;
  }

  #doAndTell(action: () => void, message: string): void {
    this.endGesture();
    action();
    this.endGesture();
    tell(message, { label: 'Undo', run: () => this.travel(-1) });
    // After any other change, Undo would undo that one.
    const told = notice.value;
    const stop = this.watch(() => {
      stop();
      if (notice.value === told) tell('');
    });
  }

  #record(revision: Revision): void {
    if (revision.text === this.value.text) return;
    if (!this.#inGesture) this.#past = [...this.#past.slice(-MOST_REVISIONS), this.value];
    this.#inGesture = true;
    this.#future = [];
    this.value = revision;
  }
}

export const draft = new Draft(empty);

// A gesture is one drag, one click, or typing with no pause.
let lastKey = 0;
for (const type of ['pointerdown', 'click', 'change', 'focusin', 'paste']) {
  addEventListener(type, () => draft.endGesture(), true);
}
addEventListener(
  'keydown',
  ({ timeStamp }) => {
    if (timeStamp - lastKey > 800) draft.endGesture();
    lastKey = timeStamp;
  },
  true,
);
