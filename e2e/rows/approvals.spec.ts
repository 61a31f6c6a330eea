import { recordFlow } from '../flows/support/recording';
import { expect, test } from './support/people';

const slow = { tag: '@slow' };
const NAMES = ['Invoice 5', 'Invoice 6', 'Invoice 7'];

/** A list whose Delete buttons run `ask`, which calls `drop` to delete. */
function serveInvoices(site, ask: string, more = '') {
  const deleted: string[] = [];
  const item = (name) =>
    `<li><span>${name}</span> <button onclick="chosen = '${name}'; ${ask}">Delete</button>`;
  site.serve({
    '/': () => `<ul>${NAMES.filter((name) => !deleted.includes(name))
      .map(item)
      .join('')}</ul>${more}<p id="said"></p>
      <script>const drop = (what = chosen) => fetch('/remove', { method: 'POST', body: what }).then(() => said.append('Removed ' + what + '. '))</script>`,
    '/remove': ({ body }) => `${deleted.push(body)}`,
  });
  return deleted;
}

/** Runs the other two invoices as a person who gives these answers, and returns what they were asked. */
async function answering(client, { id: flow, vars }, answers: boolean[]) {
  const asked = new Map<string, string>();
  const rows = NAMES.slice(1).map((name, at) => ({ line: at + 2, cells: [name] }));
  const params = { flow, table: { columns: vars, rows }, file_name: 'f', caller: { person: true } };
  const { tally } = await client.call('run_rows', params, ({ batch }) => {
    const { id, act, rows } = batch?.approval ?? {};
    if (id && !asked.has(id)) {
      void client.call('approve_rows', { flow, id, proceed: answers[asked.size] ?? false });
      asked.set(id, `${act} (${rows})`);
    }
  });
  return { asked: [...asked.values()], tally };
}

const deleteFirst = ({ page, click }) =>
  click(page.getByRole('listitem').first().getByText('Delete'));
const MODAL = `<dialog id="box"><p>Delete this invoice? This cannot be undone.</p>
  <button onclick="box.close()">Cancel</button><button onclick="box.close(); drop()">Yes, delete</button></dialog>`;

for (const [kind, ask] of [
  ["the browser's", "confirm('Delete ' + chosen + '?') && drop()"],
  ["the page's", 'box.showModal()'],
]) {
  test(
    `one approval covers a step and ${kind} dialog for every row`,
    slow,
    async ({ site, client, attached }) => {
      const deleted = serveInvoices(site, ask, MODAL);
      const start = { url: site.url(), name: `Delete with ${kind}` };
      // With a listener, Playwright leaves the dialogs of the runs alone.
      attached.on('dialog', () => {});
      const flow = await recordFlow({ client, context: attached }, start, async (hands) => {
        hands.page.on('dialog', (dialog) => dialog.accept());
        await deleteFirst(hands);
        await (ask.includes('box') && hands.click(hands.page.getByText('Yes, delete')));
        await hands.page.getByText('Removed').waitFor();
      });
      expect(await answering(client, flow, [true])).toMatchObject({
        asked: [expect.stringMatching(/Click "Delete" in "Invoice 6".*\(2\)/)],
        tally: { done: 2 },
      });
      expect(deleted).toEqual(NAMES);
    },
  );
}

test(
  'an approval does not cover another button of the same name',
  slow,
  async ({ site, client, attached }) => {
    const customer = `<section><h2>Customer</h2><button id="all" onclick="drop('customer')">Delete</button></section>`;
    const deleted = serveInvoices(site, 'drop()', customer);
    const start = { url: site.url(), name: 'Delete both' };
    const flow = await recordFlow({ client, context: attached }, start, async (hands) => {
      await deleteFirst(hands);
      await hands.click(hands.page.locator('#all'));
      await hands.page.getByText('Removed customer').waitFor();
    });
    const { asked } = await answering(client, flow, [true, false]);
    expect(deleted).toEqual(['Invoice 5', 'customer', 'Invoice 6']);
    expect(asked).toEqual([
      expect.stringContaining('Invoice 6'),
      expect.stringContaining('Customer'),
    ]);
  },
);

test('an approval does not cover a second dialog', slow, async ({ site, client, attached }) => {
  const ask = "confirm('Delete ' + chosen + '?') && confirm('Delete the customer too?') && drop()";
  const deleted = serveInvoices(site, ask);
  attached.on('dialog', () => {});
  const start = { url: site.url(), name: 'Delete all' };
  const flow = await recordFlow({ client, context: attached }, start, async (hands) => {
    hands.page.on('dialog', (dialog) => dialog.accept());
    await deleteFirst(hands);
    await hands.page.getByText('Removed').waitFor();
  });
  const { asked } = await answering(client, flow, [true, false]);
  expect(deleted).toEqual(['Invoice 5']);
  expect(asked).toEqual([
    expect.stringContaining('Invoice 6'),
    expect.stringContaining('customer too'),
  ]);
});

test("the approval for a list's only item names the button once", async ({ site, client }) => {
  const url = site.page('<ul><li>Invoice 7 <button>Delete</button></ul>');
  const { reason } = await client.call('run', { url, goal: 'click Delete' });
  expect(reason).toContain('Click "Delete" in "Invoice 7"');
});
