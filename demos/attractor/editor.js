// The field for the formula. A copy of its text lies behind it, to give it a height and to mark a mistake.
import { create } from '../shared/dom.js';

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const field = /** @type {HTMLTextAreaElement} */ (find('#formula'));
const backing = find('.backing');
const note = find('#note');
const hint = note.textContent;

/**
 * Shows the field's text as good, or with a mistake.
 * @param {{ problem: string, column?: number | undefined }} [mistake] Columns count from 1.
 */
export function showVerdict(mistake) {
  const { problem = hint, column } = mistake ?? {};
  field.ariaInvalid = String(!!mistake);
  note.textContent = column ? `Column ${column}: ${problem}` : problem;

  // The space is what is marked when the formula ends too soon.
  const text = `${field.value} `;
  if (!column) return backing.replaceChildren(text);
  const before = [...text].slice(0, column - 1).join('');
  const [token = ''] = /^(\w+|.)/su.exec(text.slice(before.length)) ?? [];
  backing.replaceChildren(before, create('mark', {}, token), text.slice(before.length + token.length));
}
