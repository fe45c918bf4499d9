// Importing this defines `<spark-field>`, and gives it types in React's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import '../index.js';
import type { SparkFieldAttributes, SparkFieldElement } from '../types.js';

/** React 19 listens for a custom element's event by its exact name after `on`. */
export type SparkFieldInJsx = SparkFieldAttributes &
  DetailedHTMLProps<HTMLAttributes<SparkFieldElement>, SparkFieldElement> & {
    onready?: (event: Event) => void;
    onfinished?: (event: Event) => void;
    onerror?: (event: ErrorEvent) => void;
  };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it so.
  namespace JSX {
    interface IntrinsicElements {
      'spark-field': SparkFieldInJsx;
    }
  }
}
