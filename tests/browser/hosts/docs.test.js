// Runs each snippet of docs/games.md as it is written.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { waitForPixels } from '../embed/support.js';
import { bundleScript, openPage } from './support.js';

const snippets = [...readFileSync('docs/games.md', 'utf8').matchAll(/^```jsx?\n([^]*?)^```/gm)].map(
  ([, code]) => code,
);
const [three, events, fiber, pixi, ...others] = snippets;
const mount =
  "import { createRoot } from 'react-dom/client'; createRoot(document.querySelector('main')).render(<Torch />);";
const isFiery = ([red, green, blue]) => red > 120 && red >= green && green > blue + 20;

test('the shot prints what its comment says, and no snippet is left out', () => {
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input: events,
    encoding: 'utf8',
  });
  expect(printed).toBe(events.match(/\/\/ (.*\n)/)[1]);
  expect(others).toEqual([]);
});

test.each([
  // The ship's colours must not pass for its fire.
  ['three.js', `${three} ship.material.visible = false;`],
  ['React Three Fiber', fiber + mount],
  ['Pixi', pixi],
])('%s', async (_, code) => {
  const page = await openPage({
    body: '<main></main><script type="module" src="/snippet.js"></script>',
    files: { '/snippet.js': await bundleScript(code) },
  });
  await waitForPixels(page, isFiery, 5);
});
