// The code that a visitor copies to get what the demo shows.
import { create } from './dom.js';

/**
 * Writes options as a person would type them.
 * @param {unknown} value
 * @returns {string}
 */
export function literal(value) {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  const entries = Object.entries(value).map(([key, entry]) => `${key}: ${literal(entry)}`);
  return entries.length ? `{ ${entries.join(', ')} }` : '{}';
}

/** @param {() => string} write Gives the code as it stands now. */
export function codeDialog(write) {
  const code = create('code');
  const copy = create('button', { name: 'copy' });
  const close = create('button', { onclick: () => dialog.close() }, 'Close');
  const dialog = create(
    'dialog',
    { ariaLabel: 'Code' },
    create('pre', {}, code),
    create('div', { className: 'buttons' }, copy, close),
  );

  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(write());
      copy.textContent = 'Copied';
    } catch {
      // There is no clipboard over plain HTTP, or without permission.
      getSelection()?.selectAllChildren(code);
      copy.textContent = 'Selected: now copy it';
    }
  };
  function open() {
    code.textContent = write();
    copy.textContent = 'Copy';
    dialog.showModal();
  }
  return { element: dialog, open };
}
