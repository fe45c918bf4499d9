import { join } from 'node:path';
import { output, ToolError } from '../../web/tools/shell.js';

/**
 * Runs a script of this folder in a fresh process, and gives the JSON of its last line. Some peers print a banner first.
 * @param {string} script @param {string[]} [args] @param {string[]} [nodeFlags]
 */
export function inProcess(script, args = [], nodeFlags = []) {
  const command = [...nodeFlags, join('tests/bench', script), ...args];
  const printed = output(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  if (printed === undefined) throw new ToolError(`Failed: node ${command.join(' ')}`);
  return JSON.parse(printed.trim().split('\n').at(-1));
}
