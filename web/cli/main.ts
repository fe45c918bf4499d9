// The `sparkfield` command. Results go to standard output, and all else to standard error.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checkFile } from './check.js';
import { compileFile } from './compile.js';
import { importFile } from './import.js';
import { report, UsageError } from './streams.js';

const help = `Usage: sparkfield import FILE [options]   Turn another engine's effect into one of ours
       sparkfield compile FILE [options]  Turn one of ours into JavaScript that needs no engine
       sparkfield check FILE...           Check effects of ours, formulas included

import reads Pixi's particle emitter, Particle Designer (.plist, .pex), particles.js,
tsParticles and three.quarks. Pictures are looked for beside FILE. A FILE of - is
standard input.

Options of import and compile:
  -o, --output OUT         Write to OUT, and not to standard output
  -f, --force              Overwrite OUT if it exists

Options of import:
  -p, --picture FILE       Use this picture or sprite sheet; may be repeated
      --pixels-per-unit N  How many pixels make one unit (default 50)
      --tsparticles N      The version of tsParticles that plays FILE: 2, 3 or 4
      --dark               Start in FILE's dark theme
      --strict             Write nothing, and fail, if there is a warning

Options of compile, which writes an ES module, and its types beside OUT:
      --script             Write a script for a tag instead
      --name NAME          The script's global function (default: from FILE)
      --share-player       Import the player from "sparkfield/standalone"

  -h, --help               Show this help
  -v, --version            Show the version

Exit status: 0 for success, 1 for a file that is refused, 2 for wrong usage.
`;

function parse(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        output: { type: 'string', short: 'o' },
        force: { type: 'boolean', short: 'f' },
        picture: { type: 'string', short: 'p', multiple: true },
        'pixels-per-unit': { type: 'string' },
        tsparticles: { type: 'string' },
        dark: { type: 'boolean' },
        strict: { type: 'boolean' },
        script: { type: 'boolean' },
        name: { type: 'string' },
        'share-player': { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    });
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/\. To specify.*/s, ''));
  }
}

export type Flags = ReturnType<typeof parse>['values'];

const flagsOf: Record<string, string[]> = {
  import: ['output', 'force', 'picture', 'pixels-per-unit', 'strict', 'tsparticles', 'dark'],
  compile: ['output', 'force', 'script', 'name', 'share-player'],
  check: [],
};

/** Gives whether all went well. */
async function run(args: string[]): Promise<boolean> {
  const { values: flags, positionals } = parse(args);
  const [command, ...files] = positionals;
  if (flags.help || command === 'help') {
    process.stdout.write(help);
    return true;
  }
  if (flags.version) {
    const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
    console.log((JSON.parse(manifest) as { version: string }).version);
    return true;
  }
  if (!command || !Object.hasOwn(flagsOf, command))
    throw new UsageError(command ? `there is no command "${command}"` : 'a command is needed');
  const stray = Object.keys(flags).find((flag) => !flagsOf[command]!.includes(flag));
  if (stray) throw new UsageError(`${command} has no option --${stray}`);
  if (command !== 'check') {
    if (files.length !== 1) throw new UsageError(`${command} takes one FILE, and got ${files.length}`);
    return (command === 'import' ? importFile : compileFile)(files[0]!, flags);
  }
  if (!files.length) throw new UsageError('check needs a FILE');
  let allPass = true;
  for (const file of files) allPass = (await checkFile(file)) && allPass;
  return allPass;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  report('standard output', error.message);
  process.exitCode = 1;
});

try {
  if (!(await run(process.argv.slice(2)))) process.exitCode = 1;
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  report('sparkfield', error.message);
  console.error(`${help.split('\n\n')[0]}\nRun "sparkfield --help" for more.`);
  process.exitCode = 2;
}
