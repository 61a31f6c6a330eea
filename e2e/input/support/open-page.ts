import { test as base, expect } from '../../support/fixtures';
import { INSERT_FRAME, OTHER_EXTENSION } from '../../support/other-extension';

export { expect };

/** Headed, where a tab that was never shown can lose input. */
export const BROWSER = { ...OTHER_EXTENSION, headed: true };

/** Keeps `type:id` of the events that a test counts, in `heard`. */
const RECORDER = `<script>
  const heard = [];
  for (const type of ['change', 'submit']) {
    addEventListener(type, (event) => heard.push(type + ':' + event.target.id));
  }
  addEventListener('submit', (event) => { event.preventDefault(); document.body.append('Sent'); });
</script>`;

export const test = base.extend({
  debuggable: [true, { option: true }],

  /** Opens a page in a background tab, to act on its rows by name and read its variables. */
  open: async ({ site, client, devtools, debuggable }, use) => {
    await use(async (html: string) => {
      const url = site.page(RECORDER + html);
      let { rows } = await client.call('open', { url });
      if (!debuggable) {
        await devtools.evaluate(url, INSERT_FRAME);
        await devtools.evaluate('/menu.html', 'document.title');
      }
      const idx = (name: string) => {
        const row = rows.find((each) => each.name === name);
        expect(row, `"${name}" among ${JSON.stringify(rows)}`).toBeDefined();
        return row.idx;
      };
      const attempt = async (op, name?: string | number, value?: string, file?) => {
        const target = typeof name === 'string' ? idx(name) : name;
        const { snapshot, ...result } = await client.call('act', { op, target, value, file });
        rows = snapshot.rows;
        expect(result.rung).toBeLessThanOrEqual(debuggable ? 3 : 2);
        return result;
      };
      const act = async (...step: Parameters<typeof attempt>) => {
        const result = await attempt(...step);
        expect(result.ok, `${step.join(' ').slice(0, 80)}: ${result.reason}`).toBe(true);
        return result;
      };
      return { idx, attempt, act, read: (code: string) => devtools.evaluate(url, code) };
    });
  },
});

export function withAndWithoutDebugger(define: () => void) {
  for (const debuggable of [true, false]) {
    test.describe(debuggable ? 'with the debugger' : 'without the debugger', () => {
      test.use({ debuggable });
      define();
    });
  }
}
