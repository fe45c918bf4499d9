/** In a list of sprites, such a text stands for `{ text }`. */
export const isEmoji = (entry: unknown): entry is string =>
  typeof entry === 'string' && /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(entry);
