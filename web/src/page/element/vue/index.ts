// Importing this defines `<spark-field>`, and gives it types in Vue's templates.
import type { HTMLAttributes, PublicProps } from 'vue';
import '../index.js';
import type { SparkFieldAttributes, SparkFieldElement } from '../types.js';

/** Vue checks a template's tag as the instance of a class, by its `$props`. */
export type SparkFieldInVue = new () => SparkFieldElement & {
  $props: SparkFieldAttributes &
    PublicProps &
    Omit<HTMLAttributes, 'onError'> & {
      onReady?: (event: Event) => void;
      onFinished?: (event: Event) => void;
      onError?: (event: ErrorEvent) => void;
    };
};

declare module 'vue' {
  interface GlobalComponents {
    'spark-field': SparkFieldInVue;
  }
}
