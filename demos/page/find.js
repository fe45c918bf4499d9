/** @param {string} selector Of an element that the page has. */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
