// Importing this defines `<spark-field>`. The presets load only when an element names one.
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

defineElement(lazyImport(() => import('../../presets/index.js'), 'confetti', 'effect'));
