// Importing this defines `<spark-field>`. The presets and the importer load only when an element needs them.
import { lazyImport } from '../../lazy-import.js';
import { defineElement } from './define.js';
import type { SparkFieldAttributes, SparkFieldElement } from './types.js';

export type { PlayerSettings } from '../player/index.js';
export type { SparkFieldAttributes, SparkFieldElement };

declare global {
  interface HTMLElementTagNameMap {
    'spark-field': SparkFieldElement;
  }
}

defineElement({
  presets: lazyImport(() => import('../../presets/index.js'), 'confetti', 'effect'),
  importer: lazyImport(() => import('../../import/index.js'), 'importEffect', 'src'),
});
