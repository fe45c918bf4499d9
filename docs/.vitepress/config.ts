// Publishes docs/*.md as the site's manual. web/tools/demos.js builds it, one folder below the gallery.
import { readFileSync } from 'node:fs';
import { defineConfig, type DefaultTheme } from 'vitepress';
import { markExamples, writeExamples } from './examples.ts';
import { labelCells } from './tables.ts';

/** The README's tables are the one list of pages: each heading under "Manual" is a group. */
function sidebar(): DefaultTheme.SidebarItem[] {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  const [, ...groups] = readme.slice(readme.indexOf('\n## Manual\n')).split('\n### ');
  return groups.map((group) => ({
    text: group.split('\n')[0],
    items: [...group.matchAll(/^\| \[(.+?)\]\(docs(\/.+?)\)/gm)].map(([, text, link]) => ({ text, link })),
  }));
}

/** As GitHub does, so that one link serves the site and the plain files. */
const slugify = (title: string) =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

/** The target keeps VitePress's router from taking the link for a page of the manual. */
const outside = (text: string, link: string) => ({ text, link, target: '_self' });

export default defineConfig({
  title: 'Sparkfield',
  description: 'The manual of Sparkfield, a particle engine for the web.',
  base: './', // Works under any sub-path. VitePress 1 cannot, which is why this is version 2.
  cacheDir: '../build/vitepress',
  appearance: 'force-dark',
  head: [['link', { rel: 'icon', href: '../icon.svg' }]],
  markdown: {
    theme: 'github-dark-default',
    anchor: { slugify },
    // Plain Markdown has neither, and would show the braces and colons that these take.
    attrs: false,
    emoji: false,
    config(markdown) {
      markExamples(markdown);
      labelCells(markdown);
    },
  },
  themeConfig: {
    nav: [outside('Gallery', '../'), outside('Playground', '../playground/')],
    sidebar: sidebar(),
    outline: [2, 3],
    search: { provider: 'local', options: { detailedView: true } },
  },
  buildEnd: ({ outDir }) => writeExamples(`${outDir}/examples`),
});
