// `npm run fuzz -- [seconds for each target] [target...]`: libFuzzer, under the sanitizers.
// The corpus grows from run to run in build/fuzz-corpus, and an input that fails is saved there.
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, configure } from './cmake.js';
import { ensureGoogleTest } from './native.js';
import { ensure } from './setup/system.js';
import { announce, main, root, run, which } from './shell.js';

/** The longest input of each target: enough for a large effect and its calls, a long formula, or some hundred calls. */
const targets = new Map(Object.entries({ effect: 4096, formula: 200, manager: 600 }));

await main(() => {
  const [seconds = '60', ...chosen] = process.argv.slice(2);
  const folder = join(root, 'build/fuzz');
  const compiler = ensure({
    name: 'Clang with libFuzzer',
    find: () => which('clang++'),
    apt: ['clang', 'libclang-rt-dev'],
    elsewhere: 'brew install llvm, and put it on the PATH',
  });
  announce('Compiling the fuzzers');
  configure(folder, {
    CMAKE_CXX_COMPILER: compiler,
    CMAKE_PREFIX_PATH: ensureGoogleTest(),
    CMAKE_CXX_FLAGS: '-g1',
    SPARKFIELD_TESTS: true,
    SPARKFIELD_SANITIZE: true,
    SPARKFIELD_FUZZ: true,
  });
  compile(folder);

  for (const name of chosen.length ? chosen : targets.keys()) {
    announce(`Fuzzing the ${name} for ${seconds} s`);
    const corpus = join(root, 'build/fuzz-corpus', name);
    mkdirSync(corpus, { recursive: true });
    // Any bytes make an input, but libFuzzer starts from short ones, which end before their calls begin.
    for (let i = 0; i < 100; i++)
      writeFileSync(join(corpus, `random-${i}`), randomBytes(targets.get(name) ?? 0));
    const limits = [
      `-max_total_time=${seconds}`,
      `-max_len=${targets.get(name)}`,
      '-len_control=0',
      '-timeout=20',
    ];
    run(join(folder, `fuzz_${name}`), [
      corpus,
      `-artifact_prefix=${corpus}-`,
      '-verbosity=0',
      '-print_final_stats=1',
      ...limits,
    ]);
  }
});
