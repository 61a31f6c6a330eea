import { expect, test } from '../support/fixtures';
import { press, startGoal, status } from './support/popup-page';

test('the bar is in no snapshot, is no effect, and gives way to a control under it', async ({
  attached,
  site,
  devtools,
}) => {
  site.serve({ '/sent': '<h1>Thank you</h1>' });
  const url = site.page((_, response) => {
    response.setHeader('content-security-policy', "style-src 'nonce-own'");
    return `<style nonce=own>[name=go] { position: fixed; inset: auto 0 0; height: 60px; width: 100% }</style>
      <a>Nothing</a><form method=post action=/sent><button name=go>Send</button></form>`;
  });
  const popup = await startGoal(attached, 'click Stop, then click Send', url);
  await expect(popup.getByLabel('Target').locator('option')).toHaveText([
    'Choose…',
    'Send (button)',
  ]);
  const onTop = 'document.elementFromPoint(innerWidth / 2, innerHeight - 30).localName';
  await expect.poll(() => devtools.evaluate(url, onTop)).toBe('jevw-bar');

  await press(popup, 'Reword the rest');
  await popup.getByLabel('The rest of the goal').fill('click Send');
  await press(popup, 'Go on');
  await expect(status(popup)).toHaveText('Done');
  expect(site.requestsTo('/sent')).toHaveLength(1);
});
