// Builds the C++ benchmarks, and has them take turns as turns.js does. turns.hpp is their side.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ensureCmake } from '../../../web/tools/cmake.js';
import { ensureCompiler } from '../../../web/tools/native.js';
import { output, root, run, ToolError } from '../../../web/tools/shell.js';
import { TURNS } from '../turns.js';

/** @param {string} program A target of CMakeLists.txt. @returns {string} Its path. */
export function buildNative(program) {
  const folder = join(root, 'build/bench');
  const compiler = `-DCMAKE_CXX_COMPILER=${ensureCompiler()}`;
  run(ensureCmake(), ['-S', 'tests/bench/native', '-B', folder, '--log-level=WARNING', compiler]);
  run(ensureCmake(), ['--build', folder, '--target', program]);
  return join(folder, program);
}

export const compilerVersion = () => output(ensureCompiler(), ['--version']).split('\n')[0];

/** @param {string[]} command */
function start([program, ...args]) {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function answer() {
    const { done, value } = await lines.next();
    if (done) throw new ToolError(`Failed: ${[program, ...args].join(' ')}`);
    return JSON.parse(value);
  }
  return { child, answer };
}

/**
 * Gives each command's cost in each turn, and the state that it prints when its input ends.
 * @param {string[][]} commands
 * @returns {Promise<{ turns: number[], state: Record<string, number> }[]>}
 */
export async function runInTurns(commands) {
  const players = [];
  try {
    for (const command of commands) {
      players.push({ ...start(command), turns: [] });
      await players.at(-1).answer();
    }
    for (let turn = 0; turn < TURNS; turn++) {
      for (const { child, answer, turns } of players) {
        child.stdin.write('\n');
        turns.push(await answer());
      }
    }
    for (const { child } of players) child.stdin.end();
    return await Promise.all(players.map(async ({ turns, answer }) => ({ turns, state: await answer() })));
  } finally {
    for (const { child } of players) child.kill();
  }
}
