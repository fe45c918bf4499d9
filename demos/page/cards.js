import { dissolve } from 'sparkfield/dissolve';
import { find } from './find.js';

/** @param {(error: unknown) => void} report */
export function startCards(report) {
  const undo = /** @type {HTMLButtonElement} */ (find('#undo'));
  /** @type {HTMLElement[]} */
  const deleted = [];
  for (const card of document.querySelectorAll('article')) {
    card.querySelector('button')?.addEventListener('click', () => {
      if (!deleted.includes(card)) deleted.push(card);
      undo.disabled = false;
      dissolve(card).catch(report);
    });
  }
  undo.onclick = () => {
    const card = deleted.pop();
    undo.disabled = !deleted.length;
    if (card) dissolve(card, { reverse: true }).catch(report);
  };
}
