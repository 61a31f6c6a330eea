import { fileURLToPath } from 'node:url';
import { runCli } from '../support/cli';
import { expect, test } from '../support/fixtures';

test('npm run tasks runs a task and judges it', { tag: '@slow' }, async () => {
  const bin = fileURLToPath(new URL('../../bench/tasks/run.mjs', import.meta.url));
  const { code, stdout, stderr } = await runCli(['c/button', '--no-build'], { bin });
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/^completed +c\/button$/m);
});
