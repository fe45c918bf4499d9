import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

test('the public API is as pinned; after a deliberate change, run `npm run api`', () => {
  const report = execFileSync(process.execPath, ['web/tools/api.js', '--print'], { encoding: 'utf8' });
  expect(report).toBe(readFileSync('tests/web/api-report.txt', 'utf8'));
});
