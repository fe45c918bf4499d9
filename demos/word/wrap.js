const words = new Intl.Segmenter(undefined, { granularity: 'word' });
const characters = new Intl.Segmenter();

/** The characters of a text as a reader counts them, so that no emoji is cut apart. @param {string} text */
export const charactersOf = (text) => Array.from(characters.segment(text), ({ segment }) => segment);

/** Breaks text into lines that fill a box twice as wide as it is high. @param {string} text */
export function wrap(text) {
  const longest = Math.max(12, Math.ceil(2.2 * Math.sqrt(charactersOf(text).length)));
  const lines = [''];
  for (const { segment, isWordLike } of words.segment(text)) {
    const letters = charactersOf(segment);
    for (const piece of letters.length > 1.5 * longest ? letters : [segment]) {
      const line = lines.pop() ?? '';
      const staysWithLast = !isWordLike && /^[\s\p{P}]/u.test(piece);
      if (!line || staysWithLast || charactersOf(line + piece).length <= longest) lines.push(line + piece);
      else lines.push(line.trimEnd(), piece);
    }
  }
  return lines.join('\n');
}
