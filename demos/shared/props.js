// Props are the elements inside a demo's stage, which its effect plays on. Their styles are inline, so they can be copied.
import { create, labelled } from './dom.js';

/** The HTML of a stage's props, a line for each. @param {Element} stage */
export const propsOf = (stage) =>
  [...stage.querySelectorAll(':scope > :not(canvas)')].map(({ outerHTML }) => outerHTML.replace(/\s+/g, ' '));

/** A control for the text of a prop. @param {Element} prop */
export function wordingOf(prop) {
  const field = create('input', {
    type: 'text',
    name: 'text',
    value: prop.textContent.trim(),
    maxLength: 40,
  });
  field.oninput = () => (prop.textContent = field.value);
  return labelled('text', field);
}
