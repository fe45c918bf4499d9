// Importing this defines `<spark-field>`. The presets and the importer load only when an element needs them.
import { importQuarks } from '../../import/import-quarks.js';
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

const importImporter = lazyImport(() => import('../../import/index.js'), 'importEffect', 'src');

defineElement({
  presets: lazyImport(() => import('../../presets/index.js'), 'confetti', 'effect'),
  importer(file) {
    // Asked for from here, it loads beside the importer, and bundlers keep what the two share in a file of its own.
    // The importer reports a failure.
    if ('object' in file) importQuarks().catch(() => {});
    return importImporter();
  },
});
