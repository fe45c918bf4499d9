import type { Effect } from 'sparkfield';
import { format } from './json.js';

/** An effect as JavaScript that is safe inside a `<script>`: no `<` is left to end it or open a comment. */
const literal = (effect: Effect) =>
  format(effect)
    .trim()
    .replace(
      /[<\u2028\u2029]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );

export const snippets = {
  HTML: (effect: Effect, bloom: boolean) => `<script src="sparkfield.min.js"></script>
<spark-field${bloom ? ' bloom' : ''} style="height: 400px"></spark-field>
<script>
document.currentScript.previousElementSibling.effect = ${literal(effect)};
</script>
`,
  Module: (effect: Effect, bloom: boolean) => `import { createStage } from 'sparkfield';

const stage = await createStage(document.querySelector('#effect')${bloom ? ', { bloom: true }' : ''});
stage.play(${literal(effect)});
`,
};
