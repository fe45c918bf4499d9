// The effect being edited, as text and as data, with its history.
import { getLocation } from 'jsonc-parser';
import { parseEffect, SparkfieldError, type Effect } from 'sparkfield';
import { blank } from './edits.js';
import { format, type Path } from './json.js';
import { rewrite } from './rewrite.js';
import { notice, Store, tell } from './store.js';

export interface Problem {
  message: string;
  /** Where it is in the text, and in the data. */
  offset: number;
  path: Path;
}

export interface Revision {
  text: string;
  /** What the controls show. A control can make it invalid, and can then mend it. */
  data: Effect;
  /** True while the text is wrong, so that `data` is older than it. */
  locked: boolean;
  /** The last version that passed the checks. It is what plays, and what is saved. */
  good: { effect: Effect; text: string };
  problem?: Problem;
  /** Changes when another effect is opened, as against this one being edited. */
  opening: number;
}

const MOST_REVISIONS = 200;

function problemIn(text: string, { message, line = 1, column = 1, path }: SparkfieldError): Problem {
  const offset = text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  return { message, offset, path: path ? getLocation(text, offset + 1).path : [] };
}

function revise(last: Revision, text: string, data?: Effect): Revision {
  try {
    const effect = parseEffect(text);
    return { text, data: effect, locked: false, good: { effect, text }, opening: last.opening };
  } catch (error) {
    if (!(error instanceof SparkfieldError)) throw error;
    return { ...last, text, data: data ?? last.data, locked: !data, problem: problemIn(text, error) };
  }
}

const text = format(blank);
const first: Revision = { text, data: blank, locked: false, good: { effect: blank, text }, opening: 0 };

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
    this.endGesture();
    this.edit(change);
    this.endGesture();
    tell(message, { label: 'Undo', run: () => this.travel(-1) });
    // After any other change, Undo would undo that one.
    const told = notice.value;
    const stop = this.watch(() => {
      stop();
      if (notice.value === told) tell('');
    });
  }

  /** What to open for a file's text. If it is wrong, what plays now plays on until it is mended. */
  textsFor(file: string): { good: string; text?: string } {
    const text = file.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    return revise(this.value, text).problem ? { good: this.value.good.text, text } : { good: text };
  }

  /** Begins on another effect, with no history. */
  open(good: string, text = good): void {
    const start = revise({ ...first, opening: this.value.opening + 1 }, good);
    [this.#past, this.#future] = [[], []];
    this.endGesture();
    this.value = text === good ? start : revise(start, text);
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

  #record(revision: Revision): void {
    if (revision.text === this.value.text) return;
    if (!this.#inGesture) this.#past = [...this.#past.slice(-MOST_REVISIONS), this.value];
    this.#inGesture = true;
    this.#future = [];
    this.value = revision;
  }
}

export const draft = new Draft(first);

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
