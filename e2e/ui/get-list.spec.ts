import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { nextLink, paged, people } from '../extract/support/records';
import { expect, test } from '../support/fixtures';
import { openForm, press, review } from './support/popup-page';

const ALL = people(25);
const OTHER = `<h2>Offices</h2><table><tr><th>Office<th>__proto__<tr><td>&lt;b>North<td>=1+1</table>`;
const result = (panel: Page) => panel.getByRole('region', { name: 'Result' });

async function openList(context: BrowserContext, url: string) {
  const page = await context.newPage();
  await page.goto(url);
  const panel = await openForm(context);
  await panel.getByRole('tab', { name: 'Get this list' }).click();
  return { page, panel };
}

async function download(panel: Page, format: string) {
  const [file] = await Promise.all([panel.waitForEvent('download'), press(panel, format)]);
  return readFileSync(await file.path());
}

test('a list is previewed, its columns are changed, and all its pages are saved', async ({
  site,
  attached,
}) => {
  const { panel } = await openList(attached, site.page(paged(ALL, nextLink('Next'))));
  await expect(result(panel)).toContainText('Not complete: 10 records. The list has more records.');
  await review(panel, 'list-preview');
  await panel.getByRole('checkbox', { name: 'Keep City' }).uncheck();
  const name = panel.getByRole('textbox', { name: 'Name of Name' });
  await name.fill('Code');
  await expect(panel.getByRole('alert')).toHaveText(/Two columns are named "Code"/);
  await expect(panel.getByRole('button', { name: 'CSV' })).toBeDisabled();
  await review(panel, 'list-twins');
  await name.fill('Prénom');
  await press(panel, 'Get all pages');
  await expect(result(panel)).toContainText('Complete: 25 records from 3 pages.');
  await panel.getByRole('tab', { name: 'Goal' }).click();
  await panel.getByRole('tab', { name: 'Get this list' }).click();
  await expect(panel.getByRole('columnheader')).toHaveText(['Prénom', 'Code']);
  await review(panel, 'list-complete');

  const rows = ALL.map(({ Name, Code }) => ({ Prénom: Name, Code }));
  const lines = [['Prénom', 'Code'], ...rows.map(Object.values)];
  expect(JSON.parse(`${await download(panel, 'JSON')}`)).toMatchObject({ rows, complete: true });
  expect(parse(await download(panel, 'CSV'), { bom: true })).toEqual(lines);
  expect(await readSheet(await download(panel, 'XLSX'))).toEqual(lines);
});

test('Stop keeps the records so far, and turns no more pages @slow', async ({ site, attached }) => {
  const many = people(500);
  const pager = (page: number, last: number) =>
    `<p>${page * 10 - 9}–${page * 10} of 500</p>${nextLink('Next')(page, last)}`;
  const { panel } = await openList(attached, site.page(paged(many, pager)));
  await press(panel, 'Get all pages');
  await expect(panel.getByRole('status')).toContainText(/Read \d+ of 500 records from \d+ pages/);
  await review(panel, 'list-progress');
  await press(panel, 'Stop');
  await expect(result(panel)).toContainText(/Not complete: \d+ of 500 records.*It was stopped/);
  const asked = site.requests.length;
  await review(panel, 'list-stopped');
  const saved = JSON.parse(`${await download(panel, 'JSON')}`);
  expect(saved).toMatchObject({ complete: false, rows: many.slice(0, saved.pages * 10) });
  // One may have been on its way.
  expect(site.requests.length).toBeLessThanOrEqual(asked + 1);
  await expect(panel.getByRole('button', { name: 'Try all pages again' })).toBeVisible();
});

test('another list can be picked, and a page with none says so @slow', async ({
  site,
  attached,
}) => {
  const url = site.page((request) => paged(ALL, () => OTHER)(request));
  const { page, panel } = await openList(attached, url);
  await panel
    .getByRole('combobox', { name: 'List' })
    .selectOption({ label: 'List 2: Offices (1)' });
  await expect(panel.getByRole('cell')).toHaveText(['<b>North', '=1+1']);
  expect(`${await download(panel, 'CSV')}`).toContain("<b>North,'=1+1");
  await review(panel, 'list-other');

  await page.goto(site.page('<p>Only words.', '/words'));
  await press(panel, 'Read this page');
  await expect(panel.getByRole('alert')).toContainText('no table and no repeated records');
  await expect(panel.getByText(`Read earlier, from ${url}`)).toBeVisible();
  await review(panel, 'list-none');
});
