// Shorthands for the forms of web/src/effect/form.ts.

/** @typedef {import('../../src/effect/form.js').Form} Form */

/** @param {string} to @returns {Form} */
export const ref = (to) => ({ is: 'ref', to });

/** @param {number} min @param {number} max @returns {Form} */
export const number = (min, max) => ({ is: 'number', min, max });

/** @param {number} min @param {number} max */
export const text = (min, max) => ({ is: /** @type {const} */ ('text'), min, max });

/** @param {string} what @param {Form[]} items @returns {Form} */
export const tuple = (what, ...items) => ({ is: 'tuple', what, items });

/** @param {Form} entry */
export const triple = (entry) => tuple('[x, y, z]', entry, entry, entry);

/** @param {Form} item @param {number} min @param {number} max @returns {Form} */
export const list = (item, min, max) => ({ is: 'list', item, min, max });

/** @param {string} what @param {Record<string, Form>} fields @returns {Form} */
export const object = (what, fields) => ({ is: 'object', what, fields });

/** @param {string} what @param {Record<string, Form>} forms @returns {Form} */
export const either = (what, forms) => ({ is: 'either', what, forms });

/** @param {Form} form @param {string} about @returns {Form} */
export const described = (form, about) => ({ ...form, about });

/** @param {Form} form @param {string} about @returns {Form} */
export const required = (form, about) => ({ ...form, about, required: true });

/** Words for a message: "a, b or c". @param {string[]} words */
export const anyOf = (words) => [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(' or ');
