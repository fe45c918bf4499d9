// Helpers for working as a user does: in a folder outside the checkout.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'sparkfield-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Makes a folder that holds some files, and lasts as long as the test file. */
export function folderWith(name, files = {}) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Runs a program in a folder, and gives what it printed. A failure throws with all its output. */
export async function exec(cwd, program, args, env) {
  // Without the settings that `npm test` hands down, which would point a nested npm at the checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package|lifecycle)/.test(name),
  );
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env }, maxBuffer: 1e8 };
  try {
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Makes a project that depends on a tarball or a git URL. */
export async function install(name, source, flags = []) {
  const project = folderWith(name, { 'package.json': '{ "type": "module", "private": true }' });
  await exec(project, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...flags, source]);
  return project;
}

/** The most particles alive at once in five seconds of the fireworks, run by Node in a project. */
export async function fireworksPeak(project) {
  const script = `
    import { createWorld } from 'sparkfield';
    import { fireworks } from 'sparkfield/presets';
    const world = await createWorld({ seed: 1 });
    world.play(fireworks);
    let peak = 0;
    for (let step = 0; step < 300; step++, world.step(1 / 60)) peak = Math.max(peak, world.count);
    console.log(peak);`;
  return Number(await exec(project, process.execPath, ['--input-type=module', '-e', script]));
}
