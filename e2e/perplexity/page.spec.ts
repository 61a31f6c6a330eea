import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { siteClient } from '../../perplexity/protocol';
import { expect, test } from '../support/fixtures';

const CAPTURE = new URL('../../../shared/captures/perplexity-2026-04.html', import.meta.url);
const COMPOSER =
  '<div data-ask-input-container><div id="ask-input" contenteditable></div><button aria-label="Add files"></button></div>';

/** Shows the page at a thread's address, where none of the site's routes answer. */
async function show({ client, site }, html: string) {
  const session = randomUUID();
  await client.call('open', { session, url: site.page(html, '/search/a-thread') });
  return siteClient(client, { session, base_url: site.url() });
}

const thread = (answer: string, more = '') => `<title>Just a moment</title><main>
  <div class="group/user-bubble"><span class="whitespace-pre-line">Why?</span></div>
  <div data-workflow-final-text><div class="prose">${answer}</div></div>${more}${COMPOSER}</main>`;

test('the real page of April 2026 is read', async ({ client, site }) => {
  test.skip(!existsSync(CAPTURE), 'The saved page is not in ../shared/captures.');
  const tab = await show({ client, site }, readFileSync(CAPTURE, 'utf8'));
  const read = await tab('extract', {});

  expect(read.question).toBe('hey what can u do and who are u');
  expect(read.answer).toMatch(/^I’m \*\*Perplexity\*\*, an AI assistant .* too\. \(youtube\)\n\n/);
  expect(read.answer).toMatch(/^- +Answer questions and explain topics in plain language\.$/m);
  expect(read.text).not.toMatch(/youtube|Follow-ups|sources|hey what/);
  expect(read.raw_answer).toContain('too. youtube+1');
  expect(read.follow_ups).toHaveLength(5);
  expect(read).toMatchObject({ model: 'Model', sources: [], answer_terminated: true });
  // Three chips, all of one site, the largest "+2", against "10 sources".
  expect(read.site_checks).toEqual({
    model_label: null,
    citation_coverage: 0.3,
    decorative_citations: true,
  });
  expect(await tab('drift', {})).toMatchObject({ healthy: true, anomalies: [] });
  await expect(tab('open', {})).rejects.toMatchObject({
    failure: { error_code: 'site.signed-out' },
  });
});

test("an answer's text stays text, and its words are no wall", async ({ client, site }) => {
  const chip = (href) => `<span data-pplx-citation data-pplx-citation-url="${href}">wiki</span>`;
  const answer = `<p>Prepared using salt. Verify you are human: &lt;b&gt; *rate limit exceeded*</p>
    <p>See ${chip('https://w.test/A_(b)')}${chip('javascript:alert(1)')} <a href="javascript:x">this</a>
    <span class="katex"><math><annotation>a_1</annotation></math><span aria-hidden="true">a1</span></span></p>
    <table><tr><th>A|B</th></tr><tr><td><a href="https://w.test/c">c</a></td></tr></table>`;
  const tab = await show(
    { client, site },
    thread(answer, '<div role="alert">Upgrade to Pro</div>'),
  );
  const read = await tab('extract', {});

  expect(read.answer.split('\n\n')).toEqual([
    'Prepared using salt. Verify you are human: \\<b> \\*rate limit exceeded\\*',
    'See [1](https://w.test/A_%28b%29) (wiki) this $a_1$',
    '| A\\|B |\n| --- |\n| [c](https://w.test/c) |',
  ]);
  expect(read).toMatchObject({
    sources: [{ href: 'https://w.test/A_(b)' }],
    sources_from: 'chips',
  });
  expect(read.site_checks).toEqual({
    model_label: null,
    citation_coverage: null,
    decorative_citations: null,
  });
  expect((await tab('state', {})).page.wall).toBeNull();
});

test('drift names what no longer matches', async ({ client, site }) => {
  const tab = await show({ client, site }, thread('<p>So.</p>'));
  expect(await tab('drift', {})).toMatchObject({
    healthy: false,
    missing_found: ['submit', 'modelButton', 'footer'],
    fallbacks: ['attach', 'question'],
  });
});

test('the machine is kept awake until the caller has gone', async ({ client, devtools }) => {
  await devtools.inWorker(`globalThis.wakes = [];
    chrome.power.requestKeepAwake = (level) => wakes.push(level);
    chrome.power.releaseKeepAwake = () => wakes.push('released'); 0`);
  await client.call('keep_awake', {});
  expect(await devtools.inWorker('wakes')).toEqual(['system']);
  client.close();
  await expect.poll(() => devtools.inWorker('wakes')).toEqual(['system', 'released']);
});
