import { expect, test } from '../support/fixtures';
import { newPopupTab, review, startGoal } from './support/popup-page';
import { openScripted } from './support/scripted-worker';

const PAGE = `<p hidden>Invoice 8 Due 3 May</p><p>Invoice 8 Due 3 Mayor</p><div style="height: 3000px"></div>
  <table><tr><td><a href="/8">Invoice
    8</a><span style="position: absolute; width: 1px; height: 1px; overflow: hidden">opens</span>
  <td style="text-transform: capitalize">due <b>3</b> May<td>Paid</table>`;

function answered(url: string, quote: string) {
  const run = {
    run_id: 'asked',
    goal: 'When is invoice 8 due?',
    url,
    session: 'asked',
    started_at: '2026-01-02T10:00:00Z',
  };
  const result = {
    status: 'done',
    run_id: 'asked',
    url,
    answer: '3 May',
    evidence: { url, quote },
    values: { due: '3 May', payer: '<b>Ada</b> Lind' },
    verified_by: 'evidence',
    cycles: 1,
    wall_ms: 400,
    turns: { escalations: 0, model_calls: 0 },
    session: 'asked',
    site_checks: {},
    downloads: [],
  };
  return [{ ...run, resumable: false, phase: 'ended', result }];
}

const highlighted = () =>
  [...(CSS.highlights.get('jevw-quote') ?? [])].map((range) => {
    const { top } = range.getBoundingClientRect();
    return top > 0 && top < innerHeight ? `${range}`.replace(/\s+/g, ' ') : 'out of view';
  });

test("a click on an answer's quote opens its page and highlights it, or says that it is gone", async ({
  site,
  attached,
  devtools,
}) => {
  const url = site.page(PAGE);
  const popup = await newPopupTab(attached);
  await openScripted(popup, answered(url, 'Invoice 8 Due 3 May'));
  await expect(popup.getByRole('definition')).toHaveText(['3 May', '<b>Ada</b> Lind']);
  await review(popup, 'answer');
  const quote = popup.getByRole('button', { name: 'Invoice 8 Due 3 May' });
  const inFront = () =>
    popup.evaluate(async () => (await chrome.tabs.query({ active: true })).map(({ url }) => url));
  await quote.click();
  await expect.poll(inFront).toContain(url);
  expect(await devtools.evaluate(url, highlighted)).toEqual(['Invoice 8', 'due ', '3', 'May']);
  const page = attached.pages().find((each) => each.url() === url);

  await page.evaluate(() => document.querySelector('table').remove());
  await popup.bringToFront();
  await quote.click();
  await expect(popup.getByRole('alert')).toContainText('does not show these words now');
  expect(await devtools.evaluate(url, highlighted)).toEqual([]);
  expect(site.requestsTo(new URL(url).pathname)).toHaveLength(1);
  await popup.bringToFront();
  await review(popup, 'answer-gone');
});

test("a question's own quote is highlighted in the run's tab @slow", async ({
  site,
  attached,
  devtools,
}) => {
  const row = (n: number) =>
    `<tr><td><input type=checkbox><td>Invoice ${n}<td>${n} May <button>Copy</button><td><a href=/e>Edit</a>`;
  const url = site.page(
    `<table><tr><th><th>Invoice<th>Due date<th>${[7, 8, 9].map(row).join('')}</table>`,
  );
  const popup = await startGoal(attached, 'What is the due date of invoice 8?', url);
  await popup.getByRole('button', { name: 'Show on the page' }).click();
  await expect
    .poll(async () => (await devtools.evaluate(url, highlighted)).join(' '))
    .toMatch(/^Invoice 8 8 May/);
  expect(site.requestsTo('/')).toHaveLength(1);
});
