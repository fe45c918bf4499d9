import type { MarkdownRenderer } from 'vitepress';

/** Gives each cell its column's heading, for a phone to show where it stacks the cells of a row. */
export function labelCells({ core }: MarkdownRenderer): void {
  core.ruler.push('label-cells', ({ tokens }) => {
    let headings: string[] = [];
    let column = 0;
    tokens.forEach((token, index) => {
      if (token.type === 'table_open') headings = [];
      if (token.type === 'tr_open') column = 0;
      if (token.type === 'th_open')
        headings.push(tokens[index + 1]!.children!.map(({ content }) => content).join(''));
      if (token.type === 'td_open') token.attrSet('data-label', headings[column++]!);
    });
  });
}
