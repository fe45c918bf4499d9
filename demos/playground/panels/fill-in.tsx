// A file may include an effect by name, which only its own page can look up. If that is a preset's, it can go in here.
import { parse } from 'jsonc-parser';
import { parseEffect } from 'sparkfield';
import { draft } from '../model/draft.js';
import { attempt } from '../model/library.js';
import { rewrite } from '../model/rewrite.js';
import { presets } from '../model/sources.js';

export function FillIn({ text }: { text: string }) {
  const whole = attempt(() => parseEffect(text, { library: presets }));
  return (
    whole && <button onClick={() => draft.type(rewrite(text, parse(text), whole))}>Put in the presets</button>
  );
}
