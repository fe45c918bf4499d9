// Checks an effect object once, and again only when it has been edited.
import { checkEffect, type CheckedEffect } from '../effect/index.js';
import { type Imprint, imprintOf, matches } from './imprint.js';

export interface PreparedEffect {
  /** Equal for effects of equal content. */
  readonly key: string;
  /** Shared by every caller, so never edited. */
  readonly checked: CheckedEffect;
}

interface Content {
  readonly imprint: Imprint;
  readonly key: string;
  checked?: CheckedEffect;
}

const contents = new WeakMap<object, Content>();

function contentOf(effect: unknown): Content {
  const last = contents.get(effect as object);
  if (last && matches(effect, last.imprint)) return last;
  // What has no imprint is no effect, and the check says why.
  const imprint = imprintOf(effect) ?? checkEffect(effect);
  const content = { imprint, key: JSON.stringify(imprint) };
  contents.set(effect as object, content);
  return content;
}

/** The key alone, which spares the check to a caller that already holds an effect with this content. */
export function effectKey(effect: unknown): string {
  return contentOf(effect).key;
}

/** Throws what `checkEffect` throws. A repeated call walks only the parts that are not frozen. */
export function prepareEffect(effect: unknown): PreparedEffect {
  const content = contentOf(effect);
  return { key: content.key, checked: (content.checked ??= checkEffect(content.imprint)) };
}
