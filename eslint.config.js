import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

export default ts.config(
  { ignores: ['build', 'dist'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error' } },
  { files: ['**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  {
    files: ['web/src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ['web/tools/**', '*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['demos/**', 'docs/**'],
    languageOptions: { globals: { ...globals.browser, Sparkfield: 'readonly' } },
  },
  {
    // Browser tests hold functions that run in the page.
    files: ['tests/**'],
    languageOptions: {
      globals: { ...globals.node, ...globals.jest, ...globals.browser, Sparkfield: 'readonly' },
    },
  },
  {
    // What tests/browser/stage/support.js and the tests beside it put on their pages.
    files: ['tests/browser/stage/**'],
    languageOptions: {
      globals: Object.fromEntries(
        'app calls census createStage element flat fx memory stage tick'
          .split(' ')
          .map((name) => [name, true]),
      ),
    },
  },
  {
    // The same for tests/browser/embed.
    files: ['tests/browser/embed/**'],
    languageOptions: {
      globals: Object.fromEntries(
        'burst bursts events field first gc holdings hydrate next render stage stops'
          .split(' ')
          .map((name) => [name, true]),
      ),
    },
  },
  // An Emscripten library, whose names Emscripten supplies and checks.
  { files: ['native/**/*.js'], rules: { 'no-undef': 'off' } },
);
