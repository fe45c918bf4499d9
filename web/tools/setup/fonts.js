// Finds or installs the fonts that the tests draw with.
import { basename } from 'node:path';
import { output } from '../shell.js';
import { ensure } from './system.js';

const names = [
  ...['Sans', 'Sans-Bold', 'SansMono', 'SansMono-Bold'].map((face) => `DejaVu${face}.ttf`),
  ...['', '-Bold', '-Italic', '-BoldItalic'].map((style) => `DejaVuSerif${style}.ttf`),
  'NotoColorEmoji.ttf',
];

function findFonts() {
  const installed = output('fc-list', ['--format=%{file}\\n'])?.split('\n') ?? [];
  const files = names.flatMap((name) => installed.find((file) => basename(file) === name) ?? []);
  return files.length === names.length ? files : undefined;
}

/** @returns {string[]} Their files. */
export const ensureFonts = () =>
  ensure({
    name: 'DejaVu or Noto Color Emoji',
    find: findFonts,
    apt: ['fontconfig', 'fonts-dejavu-core', 'fonts-dejavu-extra', 'fonts-noto-color-emoji'],
    elsewhere: `install fontconfig and these fonts: ${names.join(', ')}`,
  });
