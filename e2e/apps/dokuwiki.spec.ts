import { expect, test } from '../support/fixtures';

test('edits a DokuWiki page and saves it once, with no key', { tag: '@slow' }, async ({
  client,
  dokuwiki,
}) => {
  dokuwiki.write('notes', 'Old notes');
  const goal = 'Edit this page, replace the text with "Meet at **noon**, in 北京" and save';
  const clicks: string[] = [];
  const result = await client.call('run', { url: dokuwiki.url('notes'), goal }, (event) => {
    if (event.type === 'receipt' && event.receipt.op === 'CLICK' && event.receipt.result === 'ok') {
      clicks.push(event.receipt.name);
    }
  });
  expect(result, result.reason).toMatchObject({ status: 'done', turns: { model_calls: 0 } });
  expect(dokuwiki.source('notes')).toBe('Meet at **noon**, in 北京');
  // The text that was written to disk, and ours.
  expect(dokuwiki.revisions('notes')).toBe(2);
  expect(clicks.filter((name) => name === 'Save')).toHaveLength(1);
});
