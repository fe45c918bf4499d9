// The little that the playground knows of a formula's text. The engine alone parses it.

/** Whether the text under this key, or each text in the list under it, is a formula. */
export const holdsFormulas = (key: string) => ['formula', 'birth', 'step', 'dieWhen'].includes(key);

/** What a new assignment or condition begins as, by its key. */
export const FORMULA_STARTS: Record<string, string> = {
  birth: 'position.y += random()',
  step: 'velocity.x += sin(3 * time) * dt',
  dieWhen: 'position.y < -4',
};

const paramInFormula = /\bparams\s*(?:\.\s*(\w+)|\[\s*(["'])(.*?)\2\s*\])/g;

export function withParamRenamed(formula: string, from: string, to: string): string {
  const quote = to.includes('"') ? "'" : '"';
  const reference = /^[a-z_]\w*$/i.test(to) ? `params.${to}` : `params[${quote}${to}${quote}]`;
  return formula.replace(paramInFormula, (found, plain?: string, _?: string, quoted?: string) =>
    (plain ?? quoted) === from ? reference : found,
  );
}
