import { create } from './dom.js';

/** A button that copies an element's text. @param {HTMLElement} source */
export function copyButton(source) {
  const button = create('button', { name: 'copy', autofocus: true }, 'Copy');
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = 'Copied';
    } catch {
      // There is no clipboard over plain HTTP, or without permission.
      getSelection()?.selectAllChildren(source);
      button.textContent = 'Selected: now copy it';
    }
  };
  return button;
}
