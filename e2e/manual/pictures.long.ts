/** Takes the pictures of docs/images, from real runs. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startDemoSite } from '../../demo/site.mjs';
import { writeTable } from '../../lib/sheet/write-table';
import { openFlow } from '../rows/support/panel';
import { expect, servePeople, test } from '../rows/support/people';
import { entries, OPTIONS_URL, openWide } from '../ui/support/options-page';
import { press, startGoal, status } from '../ui/support/popup-page';

const image = (name: string) => ({
  path: fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url)),
});

test.use({ browserArgs: { flags: ['--hide-scrollbars'] } });

test('an approval, a finished run and its receipts', async ({ attached, site }) => {
  const invoices = [6, 7, 8].map((number) => `<li>Invoice ${number} <button>Delete</button>`);
  site.serve({ '/invoices': `<ul>${invoices.join('')}</ul>` });
  const asking = await startGoal(attached, 'Delete Invoice 7', site.url('/invoices'));
  await expect(status(asking)).toHaveText('Needs you');
  await asking.emulateMedia({ colorScheme: 'dark' });
  await asking.locator('body').screenshot(image('popup-approval'));
  await press(asking, 'Refuse');

  const demo = await startDemoSite();
  const goal = 'Type "Near the tram" in Note and click Save to trip';
  const done = await startGoal(attached, goal, new URL('/stay?id=1', demo.url).href);
  await expect(status(done)).toHaveText('Done');
  await done.locator('body').screenshot(image('popup-done'));
  demo.stop();

  const viewer = await openWide(attached, `${OPTIONS_URL}#receipts`);
  await entries(viewer).first().click();
  await viewer.getByText('Details').nth(1).click();
  await viewer.screenshot(image('viewer'));
});

test('the panel, entering rows', async ({ attached, site, client, folder }) => {
  const name = 'Add a customer';
  const people = await servePeople(site, client, { more: { name, goal: name } });
  const names = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Fay', 'Gus', 'Ivo'];
  const cities = ['Graz', 'Leeds', 'Lyon', 'Oslo', 'Porto'];
  const rows = ['Berg', 'Okafor', 'Silva', 'Sato', 'Novak']
    .flatMap((last) => names.map((first) => `${first} ${last}`))
    .map((person, index) => [person, cities[index % cities.length]]);
  const file = join(folder, 'customers.xlsx');
  writeFileSync(file, await writeTable([['Name', 'City'], ...rows], 'xlsx'));

  const panel = await openFlow(attached, name);
  await panel.setViewportSize({ width: 400, height: 545 });
  const region = panel.getByRole('region', { name: 'Run it for every row' });
  await region.locator('[type=file]').setInputFiles(file);
  const reached = new Promise<() => void>((arrive) => {
    people.onSave = () => people.saved.length === 13 && new Promise<void>(arrive);
  });
  await press(panel, 'Enter 40 rows');
  const goOn = await reached;
  await expect(region).toContainText('12 of 40');
  await panel.evaluate(() => scrollTo(0, 0));
  await panel.screenshot(image('panel-rows'));
  await press(panel, 'Pause');
  goOn();
});
