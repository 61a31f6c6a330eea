import { expect, test } from '../support/hands';

test.use({ headed: true, browserArgs: { flags: ['--force-device-scale-factor=2'] } });

const target = (name: string) =>
  `<button aria-label="${name}" onclick="report([this.ariaLabel, event.isTrusted]); this.remove()"
    style="position: absolute; right: 30px; bottom: 30px; width: 20px; height: 20px"></button>`;

for (const zoom of [0.8, 1, 1.5]) {
  test(`real input hits a small target at pixel ratio 2 and zoom ${zoom}`, async ({
    hands,
    site,
  }) => {
    site.serve({ '/inner': target('Send inner') });
    await hands.open(
      `${target('Send outer')}<iframe src="${site.url('/inner', 'b.test')}" style="margin: 90px"></iframe>`,
    );
    await hands.worker(`chrome.tabs.setZoom(tabId, ${zoom})`);
    await expect.poll(() => hands.page('devicePixelRatio')).toBeCloseTo(2 * zoom);
    await hands.click('Send outer');
    await hands.click('Send inner');
    await expect
      .poll(() => site.reports)
      .toEqual([
        ['Send outer', true],
        ['Send inner', true],
      ]);
  });
}
