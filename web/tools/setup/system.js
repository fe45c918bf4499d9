// Programs that come from the system's package manager.
import { announce, attempt, ToolError, which } from '../shell.js';

let listsAreFresh = false;

/**
 * Installs Debian packages, and says whether it could. sudo may ask for a password only on a terminal.
 * @param {string[]} packages
 */
function aptInstall(packages) {
  if (!which('apt-get')) return false;
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', ...(process.stdin.isTTY ? [] : ['-n'])];
  /** @param {string[]} args */
  const apt = (...args) => {
    const [program = '', ...rest] = [
      ...sudo,
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-q',
      ...args,
    ];
    return attempt(program, rest);
  };
  announce(`Installing ${packages.join(', ')} with apt-get`);
  listsAreFresh ||= apt('update');
  return apt('install', '-y', '--no-install-recommends', ...packages);
}

/**
 * Gives what `find` finds, after installing it if need be.
 * @template T
 * @param {object} need
 * @param {string} need.name
 * @param {() => T | undefined} need.find
 * @param {string[]} need.apt The Debian packages that provide it.
 * @param {string} need.elsewhere The cure on other systems.
 * @param {() => T | undefined} [need.fallback] Another way to install it.
 * @returns {T}
 */
export function ensure({ name, find, apt, elsewhere, fallback }) {
  const found = find() ?? (aptInstall(apt) ? find() : undefined) ?? fallback?.();
  if (found !== undefined) return found;
  throw new ToolError(
    `${name} is missing and could not be installed.\n` +
      `On Debian, run: sudo apt-get install ${apt.join(' ')}\nElsewhere: ${elsewhere}`,
  );
}
