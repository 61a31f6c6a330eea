import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '../../support/fixtures';

export interface Case {
  goal: string;
  page: string;
  /** All that the page must record, in order. */
  record: string[];
  /** The goal cannot or must not be met. */
  unmet?: boolean;
}

const require = createRequire(import.meta.url);
const read = (file: string) => readFileSync(require.resolve(file), 'utf8');

export const JQUERY_UI =
  '<link rel=stylesheet href=/ui.css><script src=/jquery.js></script><script src=/ui.js></script>';

/** Records a click on anything with `data-log`, and the fields' values when a form is sent. */
const RECORDER = `<output id=status style="display:block"></output><script>
  window.record = [];
  function log(entry) { record.push(entry); document.getElementById('status').textContent = 'Recorded ' + record.length; }
  function send() {
    const fields = [...document.querySelectorAll('input[name], select[name], textarea[name]')];
    const values = (f) => f.selectedOptions ? [...f.selectedOptions].map((o) => o.value).join('+') : f.value;
    log(fields.filter((f) => /checkbox|radio/.test(f.type) ? f.checked : values(f)).map((f) => f.name + '=' + values(f)).join('&'));
  }
  for (const each of document.querySelectorAll('[data-log]')) {
    each.addEventListener(each.dataset.on ?? 'click', (event) => { event.preventDefault(); event.stopPropagation(); log(each.dataset.log); });
  }
  addEventListener('submit', (event) => { event.preventDefault(); send(); });
</script>`;

/** One test a case: `local` runs the goal, and the page's own record is the judge. */
export function runCases(cases: Case[]) {
  for (const [index, { goal, page, record, unmet }] of cases.entries()) {
    test(`${index + 1}. ${goal}`, async ({ site, client, devtools }) => {
      site.serve({
        '/jquery.js': () => read('jquery'),
        '/ui.js': () => read('jquery-ui/dist/jquery-ui.min.js'),
        '/ui.css': () => read('jquery-ui/dist/themes/base/jquery-ui.min.css'),
      });
      const url = site.page(page + RECORDER);
      await client.call('open', { url, session: goal });
      const options = { goal, session: goal, decider: 'local', allow_destructive: true } as const;
      const result = await client.call('run', options);
      const { receipts } = await client.call('receipts', { run_id: result.run_id });
      const steps = receipts.map(({ op, name, result }) => `${op} ${name ?? ''} ${result}`);
      const seen = { record: await devtools.evaluate(url, 'record'), status: result.status };
      expect(seen, [...steps, result.reason].join('; ')).toEqual({
        record,
        status: unmet ? 'blocked' : 'done',
      });
    });
  }
}
