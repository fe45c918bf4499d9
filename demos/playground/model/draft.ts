// The effect being edited, as text and as data, with its history.
import { getLocation } from 'jsonc-parser';
import { parseEffect, SparkfieldError, type Effect } from 'sparkfield';
import { blank } from './edits.js';
import { format, rewrite, type Path } from './json.js';
import { Store } from './store.js';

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

class Draft extends Store<Revision> {
  #past: Revision[] = [];
  #future: Revision[] = [];
  #inGesture = false;
  #openings = 0;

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

  open(text: string): void {
    const revision = revise(this.value, text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
    this.endGesture();
    this.#record(revision.problem ? revision : { ...revision, opening: ++this.#openings });
    this.endGesture();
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

  forgetPast(): void {
    this.#past = [];
    this.endGesture();
  }

  #record(revision: Revision): void {
    if (revision.text === this.value.text) return;
    if (!this.#inGesture) this.#past = [...this.#past.slice(-MOST_REVISIONS), this.value];
    this.#inGesture = true;
    this.#future = [];
    this.value = revision;
  }
}

const text = format(blank);
export const draft = new Draft({
  text,
  data: blank,
  locked: false,
  good: { effect: blank, text },
  opening: 0,
});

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
