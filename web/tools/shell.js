// Running other programs, and the few paths that every tool shares.
import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(fileURLToPath(import.meta.url), '../../..');

/** Where downloaded tools live: per user, outside the checkout. */
export const cache = resolve(
  process.env.SPARKFIELD_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sparkfield'),
);

/** A failure that its message explains in full, so no stack is printed. */
export class ToolError extends Error {}

/** @param {string} text */
export function announce(text) {
  console.error(`\n== ${text}`);
}

/**
 * The full path of the first of some programs that is on the PATH.
 * @param {...string} names
 */
export function which(...names) {
  for (const name of names) {
    for (const folder of (process.env.PATH ?? '').split(delimiter)) {
      try {
        accessSync(join(folder, name), constants.X_OK);
        return join(folder, name);
      } catch {
        // Not in this folder.
      }
    }
  }
  return undefined;
}

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Runs a program with its output shown, and says whether it succeeded.
 * Output goes to stderr, since `npm pack --json` builds the package and owns stdout.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function attempt(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: ['inherit', 2, 2], ...options }).status === 0;
}

/**
 * Runs a program that must succeed.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) throw new ToolError(`Failed: ${[program, ...args].join(' ')}`);
}

/**
 * What a program prints, or undefined if it fails.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function output(program, args, options) {
  const result = spawnSync(program, args, { cwd: root, ...options, encoding: 'utf8' });
  return result.status === 0 ? result.stdout : undefined;
}

/**
 * The path of a program from the project's npm packages.
 * @param {string} name
 */
export const npmProgram = (name) => join(root, 'node_modules/.bin', name);

/**
 * Runs a tool's body, and turns a ToolError into one message and a failing exit code.
 * @param {() => unknown} body
 */
export async function main(body) {
  try {
    if (process.platform === 'win32') {
      throw new ToolError(
        'Sparkfield does not build on Windows itself. Run "wsl --install -d Debian", then clone and build it inside WSL.',
      );
    }
    await body();
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
