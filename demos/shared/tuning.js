// What the visitor has changed among some fields. The address holds it, so that Back, a reload and a link keep it.

/** Safari refuses a page that changes its address more often. */
const pause = 400;

export class Tuning {
  /** @type {{ field: HTMLInputElement, name: string, key: 'checked' | 'value', start: string | boolean }[]} */
  #fields = [];
  #timer = 0;

  /** @param {HTMLElement} holder Its fields are as the page begins. */
  constructor(holder) {
    for (const field of holder.querySelectorAll('input:not([type=file]), select, textarea')) {
      const key = field.matches('[type=checkbox], [type=radio]') ? 'checked' : 'value';
      const twins = this.#fields.filter((other) => other.field.name === field.name).length;
      this.#fields.push({ field, name: field.name + (twins || ''), key, start: field[key] });
      field.addEventListener('input', () => this.#keepSoon());
    }
    // A link may be followed before the pause is over.
    addEventListener('click', () => this.#timer && this.#keep(), true);
  }

  /** Gives the fields in a part what the address holds. @param {Element} part */
  recall(part) {
    const kept = new URLSearchParams(location.hash.slice(1));
    for (const entry of this.#fields) {
      const text = kept.get(entry.name);
      if (text !== null && part.contains(entry.field))
        this.#set(entry, entry.key === 'checked' ? text === 'true' : text);
    }
  }

  /** Last to first, since the page's own controls come first, and may act on the parameters. */
  reset() {
    for (const entry of this.#fields.toReversed()) this.#set(entry, entry.start);
  }

  /** @param {{ field: HTMLInputElement, key: 'checked' | 'value' }} entry @param {string | boolean} value */
  #set({ field, key }, value) {
    const before = field[key];
    if (before === value || (field.type === 'radio' && !value)) return;
    field[key] = value;
    if (field.selectedIndex === -1) return void (field[key] = before);
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type));
  }

  #keepSoon() {
    this.#timer ||= setTimeout(() => this.#keep(), pause);
  }

  #keep() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const changed = this.#fields.filter(({ field, key, start }) => field[key] !== start);
    const hash = String(
      new URLSearchParams(changed.map(({ field, name, key }) => [name, String(field[key])])),
    );
    history.replaceState(null, '', Object.assign(new URL(location.href), { hash }));
  }
}
