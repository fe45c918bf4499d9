/**
 * Makes an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function create(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A row of the control panel.
 * @param {string} name
 * @param {...HTMLElement} parts
 */
export const labelled = (name, ...parts) => create('label', {}, create('span', {}, name), ...parts);
