/** Letter case, accents and separators are the commonest slips, so they cost nothing. */
const fold = (name: string) =>
  name
    .normalize('NFD')
    .replace(/[\p{M}\s_-]/gu, '')
    .toLowerCase();

/** Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
function distance(a: string, b: string): number {
  const rows: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    const row: number[] = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const above = rows[i - 1];
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = above
        ? Math.min(
            above[j]! + 1,
            row[j - 1]! + 1,
            above[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1),
            swapped ? rows[i - 2]![j - 2]! + 1 : Infinity,
          )
        : j;
    }
  }
  return rows[a.length]![b.length]!;
}

/** The one of `names` that `name` is most likely a slip for, if any is close. */
export function nearest(name: string, names: Iterable<string>): string | undefined {
  const given = fold(name.slice(0, 80));
  let best: string | undefined;
  let least = Math.min(3, 1 + given.length / 3);
  for (const candidate of names) {
    const known = fold(candidate);
    const shortened =
      given.length > 2 && known.length > 2 && (known.startsWith(given) || given.startsWith(known));
    const steps = Math.min(distance(given, known), shortened ? 1.5 : Infinity);
    if (steps < least) [best, least] = [candidate, steps];
  }
  return best;
}
