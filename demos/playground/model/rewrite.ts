// Brings a text up to date with its data, and keeps each comment with what it describes.
import { parseTree, stripComments, type Node } from 'jsonc-parser';
import { format, layOut, same } from './json.js';

type Member = [key: string, value: unknown];

const membersOf = (value: unknown): Member[] =>
  typeof value === 'object' && value ? Object.entries(value) : [];
const endOf = (node: Node) => node.offset + node.length;

/** The comments in a gap between members: those on its first line, and those below. */
function commentsIn(gap: string): [beside: string[], below: string[]] {
  const found = [...gap.matchAll(/\/\/.*|\/\*[^]*?\*\/|\n/g)].map(([text]) => text);
  const lineEnd = [...found, '\n'].indexOf('\n');
  return [found.slice(0, lineEnd), found.slice(lineEnd).filter((text) => text !== '\n')];
}

/** For each new member, the old one that it was, or -1: by name or content, or else by its place. */
function pairUp(olds: Member[], news: Member[], isList: boolean): number[] {
  const free = new Set(olds.keys());
  const take = (i: number | undefined) => (i !== undefined && free.delete(i) ? i : -1);
  const part = isList ? 1 : 0;
  if (isList && olds.length === news.length) return [...free];
  return news
    .map((member) => take([...free].find((i) => same(olds[i]![part], member[part]))))
    .map((found, i) => (found < 0 ? take(i) : found));
}

/** The text that is to stand in the place of `node`. */
function patch(text: string, node: Node, before: unknown, after: unknown): string {
  const written = text.slice(node.offset, endOf(node));
  if (same(before, after)) return written;
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', node.offset) + 1))![0];
  const fresh = (value: unknown, margin: string) => layOut(value).replaceAll('\n', `\n${margin}`);
  const [olds, news, isList] = [membersOf(before), membersOf(after), Array.isArray(after)];
  const children = node.children ?? [];
  if (!news.length || children.length !== olds.length || node.type !== (isList ? 'array' : 'object'))
    return fresh(after, indent);

  const pairs = pairUp(olds, news, isList);
  const inner = `${indent}  `;
  const members = news.map(([key, value], i) => {
    const child = children[pairs[i]!];
    const name = isList ? '' : JSON.stringify(key);
    if (!child) return `${name && `${name}: `}${fresh(value, inner)}`;
    const [old, [label, content = child] = []] = [olds[pairs[i]!]![1], isList ? [] : child.children!];
    return name + (label ? text.slice(endOf(label), content.offset) : '') + patch(text, content, old, value);
  });
  const gaps = [node.offset + 1, ...children.map(endOf)].map((from, i) =>
    text.slice(from, children[i]?.offset ?? endOf(node) - 1),
  );
  const [open, close] = [written[0]!, written.at(-1)!];
  if (same(pairs, [...olds.keys()]))
    return open + gaps.map((gap, i) => gap + (members[i] ?? '')).join('') + close;
  if (stripComments(written) === written) return fresh(after, indent);

  const comments = gaps.map(commentsIn);
  const lines = members.flatMap((member, i) => {
    const [above, beside] = pairs[i]! < 0 ? [[], []] : [comments[pairs[i]!]![1], comments[pairs[i]! + 1]![0]];
    return [...above, [member + (i < members.length - 1 ? ',' : ''), ...beside].join(' ')];
  });
  const body = [...lines, ...(children.length ? comments.at(-1)![1] : comments[0]![1])];
  return `${[open, ...comments[0]![0]].join(' ')}\n${body.map((line) => `${inner}${line}\n`).join('')}${indent}${close}`;
}

/** The text of `after`. If the text of `before` has comments, only what changed is rewritten. */
export function rewrite(text: string, before: unknown, after: unknown): string {
  if (stripComments(text) === text) return format(after);
  const errors: never[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (!tree || errors.length) return format(after);
  return text.slice(0, tree.offset) + patch(text, tree, before, after) + text.slice(endOf(tree));
}
