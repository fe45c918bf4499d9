// The two ways to take away what a demo shows: code to copy, and a link to the playground.
import { copyButton } from './copy.js';
import { create } from './dom.js';
import { fragmentFor } from './link.js';
import { forPlayground } from './scene.js';
import { snippetsOf } from './snippets.js';

/** @typedef {() => import('./snippets.js').Scene} Look Gives the scene as it stands now. */

/** @param {Look} look */
export function codeDialog(look) {
  const forms = create('div', { className: 'buttons' });
  const code = create('code');
  const note = create('p');
  const copy = copyButton(code);
  const close = create('button', { name: 'close', onclick: () => dialog.close() }, 'Close');
  const dialog = create(
    'dialog',
    { ariaLabel: 'Code' },
    forms,
    create('pre', { tabIndex: 0 }, code),
    note,
    create('div', { className: 'buttons' }, copy, close),
  );

  function open() {
    const buttons = Object.entries(snippetsOf(look())).map(([name, snippet]) => {
      const button = create('button', { name }, name);
      button.onclick = () => {
        for (const other of buttons) other.ariaPressed = String(other === button);
        code.textContent = snippet.text;
        const { file } = snippet;
        note.replaceChildren(
          `${snippet.note} `,
          file ? create('a', { href: `../download/${file}`, download: file }, file) : '',
        );
        copy.textContent = 'Copy';
      };
      return button;
    });
    forms.replaceChildren(...buttons);
    buttons[0].click();
    dialog.showModal();
  }
  return { element: dialog, open };
}

/** @param {string} name The preset to open if the scene cannot be carried. @param {Look} look */
export function playgroundLink(name, look) {
  const plain = `#preset=${name}`;
  const link = create('a', { className: 'edit', href: `../playground/${plain}` }, 'Edit in the playground');
  async function refresh() {
    const { effect, preview } = forPlayground(look());
    link.hash = (await fragmentFor(JSON.stringify(effect), preview)) ?? plain;
  }
  // Ahead of time, for a visitor who copies the link or opens it in another tab.
  link.onpointerenter = link.onfocus = refresh;
  link.onclick = async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await refresh();
    location.href = link.href;
  };
  return link;
}
