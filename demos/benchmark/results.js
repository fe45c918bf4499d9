import { copyButton } from '../shared/copy.js';
import { create } from '../shared/dom.js';

/** @param {string} table */
export function showResults(table) {
  const text = create('pre', { tabIndex: 0 }, table);
  const close = create('button', { name: 'close', onclick: () => dialog.close() }, 'Close');
  const dialog = create(
    'dialog',
    { ariaLabel: 'Results' },
    text,
    create('div', { className: 'buttons' }, copyButton(text), close),
  );
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
}
