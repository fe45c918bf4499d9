// Reads SVG path data.

/** What each command takes: x and y, a radius, an angle, a flag. */
export const argumentsOf: Record<string, string> = {
  ...{ M: 'xy', L: 'xy', H: 'x', V: 'y', Z: '' },
  ...{ C: 'xyxyxy', S: 'xyxy', Q: 'xyxy', T: 'xy', A: 'rraffxy' },
};

/** With its letter in capitals, and so its coordinates absolute. */
export interface Command {
  readonly command: string;
  readonly numbers: number[];
}

/** As in a browser, a path ends at its first fault. */
export function commandsOf(data: string): Command[] {
  const patterns = {
    letter: /[\s,]*([mlhvzcsqta])/iy,
    flag: /[\s,]*([01])/y,
    number: /[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,
  };
  let index = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = index;
    const match = pattern.exec(data);
    index += match?.[0].length ?? 0;
    return match?.[1];
  };

  const commands: Command[] = [];
  let pen: Record<string, number> = { x: 0, y: 0 };
  let start = pen;
  let repeated: string | undefined;
  for (let letter; (letter = take(patterns.letter) ?? repeated);) {
    const command: string = letter.toUpperCase();
    const origin = letter === command ? {} : pen;
    const roles = [...argumentsOf[command]!];
    const numbers = roles.map(
      (role) => Number(take(role === 'f' ? patterns.flag : patterns.number)) + (origin[role] ?? 0),
    );
    if (!numbers.every(isFinite)) break;
    commands.push({ command, numbers });
    pen = { ...(command === 'Z' ? start : pen) };
    for (const [k, role] of roles.entries()) if (role in pen) pen[role] = numbers[k]!;
    if (command === 'M') start = pen;
    repeated = command === 'Z' ? undefined : letter.replace('M', 'L').replace('m', 'l');
  }
  return commands;
}
