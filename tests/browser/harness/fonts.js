// Hides the machine's fonts and font settings from the browsers, so that text has the same shape everywhere.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureFonts } from '../../../web/tools/setup/fonts.js';
import { root } from '../../../web/tools/shell.js';

/** Chromium asks for its generic families by the names of Microsoft's fonts. */
const families = {
  'DejaVu Serif': ['serif', 'Times New Roman'],
  'DejaVu Sans Mono': ['monospace'],
  'DejaVu Sans': ['sans-serif', 'sans', 'system-ui', 'Arial'],
  'Noto Color Emoji': ['emoji'],
};

/** @param {string} name @param {string} text */
const tag = (name, text) => `<${name}>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</${name}>`;

/** @param {string[]} files @param {string} cache */
function configuration(files, cache) {
  const aliases = Object.entries(families).flatMap(([family, names]) =>
    names.map(
      (name) =>
        `<alias binding="same">${tag('family', name)}<prefer>${tag('family', family)}</prefer></alias>`,
    ),
  );
  return `<fontconfig>
  ${tag('cachedir', cache)}
  ${[...new Set(files.map((file) => tag('dir', dirname(file))))].join('')}
  <selectfont>
    <rejectfont><glob>*.*</glob></rejectfont>
    <acceptfont>${files.map((file) => tag('glob', file)).join('')}</acceptfont>
  </selectfont>
  ${aliases.join('\n  ')}
  <match><edit name="family" mode="append_last"><string>DejaVu Sans</string></edit></match>
</fontconfig>`;
}

/**
 * Gives the variables for a browser's environment. Only Linux's browsers find their fonts through fontconfig.
 * @returns {NodeJS.ProcessEnv}
 */
export function fixedFonts() {
  if (process.platform !== 'linux') return {};
  const folder = join(root, 'build/fonts');
  const file = join(folder, 'fonts.conf');
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, configuration(ensureFonts(), join(folder, 'cache')));
  return { FONTCONFIG_FILE: file };
}
