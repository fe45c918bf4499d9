import { fireworks } from 'sparkfield/presets';
import { linkTo, openPlayground, small } from './driver.js';

const sizeOf = async (ui) => (await ui.effect()).particles.dot.look.size;
const named = (name) => ({ ...small, name });

test('a link, a preset, New and a file each open beside the work that was there', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(named('Mine'))));
  await ui.enter('Size', 0.42);
  await ui.press('Bloom');
  await ui.visit(linkTo(JSON.stringify(named('Theirs'))));
  await ui.enter('Size', 0.7);
  await ui.reload();
  expect(await sizeOf(ui)).toBe(0.7);

  await ui.choose('Presets', 'Snow'); // Only looked at.
  await ui.choose('Presets', 'Confetti');
  await ui.enter('Aspect', 2);
  await ui.press('New');
  await ui.enter('Size', 2);
  await ui.openFile('kept.json', JSON.stringify(small));
  await ui.openFile('kept.json', JSON.stringify(small));
  await ui.reload();
  expect(await ui.library()).toEqual(['kept.json', 'Untitled', 'Confetti', 'Theirs', 'Mine']);
  expect(await ui.isOn('Bloom')).toBe(false);

  await ui.press('My effects');
  await ui.press('Delete Theirs');
  await ui.press('Delete Mine');
  await ui.press('Bring back Mine');
  await ui.press('Mine');
  await ui.reload();
  expect([await sizeOf(ui), await ui.isOn('Bloom')]).toEqual([0.42, true]);
  expect(await ui.library()).toEqual(['kept.json', 'Untitled', 'Confetti', 'Mine']);
});

test('two tabs that change one effect each keep their own', async () => {
  const first = await openPlayground(linkTo(JSON.stringify(small)));
  await first.enter('Size', 0.1);
  const second = await first.anotherTab();
  expect(await sizeOf(second)).toBe(0.1);
  await second.enter('Size', 0.2);

  await first.page.bringToFront();
  await first.told(/Both versions are kept/);
  await first.reload();
  expect(await sizeOf(first)).toBe(0.1);
  await first.enter('Size', 0.3);
  await second.page.bringToFront();
  await second.reload();
  expect([await sizeOf(second), await second.library()]).toEqual([0.2, ['From a link', 'From a link']]);
});

test('the stored work and the links of the first release open', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  const good = `// Feu d’artifice 🎆\n${JSON.stringify(named('Old'))}`;
  // Both are written by that release's own code.
  const link = await ui.page.evaluate(
    async (good, text, shared) => {
      localStorage.clear();
      localStorage.setItem('sparkfield-playground', JSON.stringify({ good, text }));
      const packed = new Blob([shared]).stream().pipeThrough(new CompressionStream('deflate'));
      const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
      const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
      return `#effect=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
    },
    good,
    good.replace('"life"', '"lief"'),
    JSON.stringify({ ...fireworks, name: 'Shared' }),
  );
  await ui.visit(link);
  expect(await ui.effect()).toEqual({ ...fireworks, name: 'Shared' });
  await ui.visit('');
  expect([(await ui.save()).text, await ui.textOf('.cm-lintRange-error')]).toEqual([good, '"lief"']);
  await ui.press('Revert');
  await ui.reload();
  expect([await ui.page.$('.problem'), await ui.library()]).toEqual([null, ['Old', 'Shared']]);
});

test('full storage is reported until there is room, and nothing is lost meanwhile', async () => {
  const ui = await openPlayground(
    linkTo(JSON.stringify({ ...named('Bulky'), description: 'x'.repeat(9000) })),
  );
  await ui.page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // Half as much may fit.
      }
    }
  });
  await ui.press('New');
  await ui.enter('Size', 0.42);
  expect(await ui.textOf('.storage')).toMatch(/full or blocked/);
  await ui.choose('Presets', 'Snow');
  await ui.press('My effects');
  await ui.press('Delete Bulky');
  await ui.press('Untitled');
  expect(await ui.page.$('.storage')).toBeNull();
  await ui.reload();
  expect((await ui.effect()).particles.spark.look.size).toBe(0.42);
});

test('with storage blocked it works, says so, and asks before the page is left', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.page.evaluateOnNewDocument(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await ui.reload();
  await ui.enter('Size', 0.42);
  expect([await ui.textOf('.storage'), await sizeOf(ui)]).toEqual([expect.stringMatching(/blocked/), 0.42]);
  expect(await ui.page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(
    false,
  );
});
