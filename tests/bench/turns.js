// A shared machine's speed can halve from one second to the next. So the processes of a round stay alive
// together and take short turns, one running at a time, and a ratio compares turns of the same moment.
import { fork } from 'node:child_process';
import { ToolError } from '../../web/tools/shell.js';

export const TURNS = 30;

function nextMessage(child, { args }) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new ToolError(`Failed: node tests/bench/measure.js ${args.join(' ')}`));
    child.once('close', fail).once('message', (message) => {
      child.off('close', fail);
      resolve(message);
    });
  });
}

/** Gives each job's result, as measure.js makes it from the job's `args`. */
export async function measureInTurns(jobs) {
  const children = [];
  try {
    for (const job of jobs) {
      children.push(fork(new URL('measure.js', import.meta.url), job.args));
      await nextMessage(children.at(-1), job);
    }
    const replies = [];
    for (let turn = 0; turn <= TURNS; turn++) {
      for (const [i, child] of children.entries()) {
        child.send('go');
        replies[i] = await nextMessage(child, jobs[i]);
      }
    }
    return replies;
  } finally {
    for (const child of children) child.kill();
  }
}
