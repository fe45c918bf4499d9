// Reads the two XML formats: property lists, and Particle Designer's own .pex.
import { errorAt } from '../effect/decode.js';
import { MAX_DEPTH } from '../effect/limits.js';
import { SparkfieldError } from '../errors.js';
import { parseXml, XmlElement, XmlError } from './libraries.js';
import type { Source } from './read-source.js';

/** Real files have under a hundred elements. */
const mostTags = 100_000;

const pastLimit = () =>
  new SparkfieldError('limit-exceeded', `XML may have at most ${MAX_DEPTH} levels and ${mostTags} tags.`);

function childrenOf(element: XmlElement, depth: number): XmlElement[] {
  if (depth > MAX_DEPTH) throw pastLimit();
  return element.children.filter((child) => child instanceof XmlElement);
}

function plistValue(element: XmlElement, depth: number): unknown {
  const { name } = element;
  const children = childrenOf(element, depth);
  if (name === 'true' || name === 'false') return name === 'true';
  if (name === 'array') return children.map((child) => plistValue(child, depth + 1));
  if (name !== 'dict') return element.text.trim();
  const entries: [string, unknown][] = [];
  for (let i = 0; i < children.length; i += 2) {
    const [key, value] = [children[i]!, children[i + 1]];
    if (key.name !== 'key' || !value || value.name === 'key') {
      const problem = `Entry ${i / 2 + 1} of a <dict> is not a <key> followed by a value.`;
      throw new SparkfieldError('invalid-effect', problem);
    }
    entries.push([key.text.trim(), plistValue(value, depth + 1)]);
  }
  return Object.fromEntries(entries);
}

/** `<speed value="3"/>` is `speed: '3'`, and `<gravity x="0" y="1"/>` is `gravity: { x: '0', y: '1' }`. */
function pexValue(element: XmlElement, depth: number): unknown {
  const children = childrenOf(element, depth).map(
    (child) => [child.name, pexValue(child, depth + 1)] as const,
  );
  const fields = { ...element.attributes, ...Object.fromEntries(children) };
  const names = Object.keys(fields).join().toLowerCase();
  return names === 'value' ? Object.values(fields)[0] : names ? fields : element.text.trim();
}

export function readXml(text: string): Source {
  if (text.split('<', mostTags + 2).length > mostTags + 1) throw pastLimit();
  // XML allows nothing before its declaration, but the engines do.
  const xml = text.trimStart();
  let root;
  try {
    root = parseXml(xml).root!;
  } catch (error) {
    if (!(error instanceof XmlError)) throw pastLimit(); // The parser has run out of stack.
    const problem = `the XML is cut short or malformed. ${error.message.replace(/ \(line [^]*/, '').slice(0, 200)}`;
    throw errorAt(text, text.length - xml.length + error.pos, problem, 'invalid-effect');
  }
  if (root.name !== 'plist') return { syntax: 'pex', data: pexValue(root, 0) };
  const [top] = childrenOf(root, 0);
  return { syntax: 'plist', data: top && plistValue(top, 0) };
}
