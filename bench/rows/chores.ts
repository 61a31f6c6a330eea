import type { Page } from '@playwright/test';
import type { Hands } from '../../e2e/flows/support/recording';

/** A form that makes one record. */
export interface Chore {
  at: string;
  /** `fact` names the field in the application's facts. The first tells the records apart. */
  fields: { selector: string; fact: string; options?: string[] }[];
  button: string;
  landsAt: RegExp;
  /** What the keys of a record's facts begin with. */
  record: string;
}

export const CHORES: Record<string, Chore> = {
  gitea: {
    at: '/tester/field-notes/issues/new',
    fields: [
      { selector: '#issue_title', fact: 'title' },
      { selector: 'textarea[name=content]', fact: 'content' },
    ],
    button: 'Create Issue',
    landsAt: /issues\/\d+/,
    record: 'issue',
  },
  redmine: {
    at: '/projects/move/issues/new',
    fields: [
      { selector: '#issue_subject', fact: 'subject' },
      { selector: '#issue_description', fact: 'description' },
      { selector: '#issue_priority_id', fact: 'priority', options: ['High', 'Low', 'Urgent'] },
    ],
    button: 'Create',
    landsAt: /issues\/\d+/,
    record: 'issue',
  },
  trac: {
    at: '/newticket',
    fields: [
      { selector: '#field-summary', fact: 'summary' },
      { selector: '#field-description', fact: 'description' },
      { selector: '#field-priority', fact: 'priority', options: ['minor', 'critical', 'trivial'] },
    ],
    button: 'Create ticket',
    landsAt: /ticket\/\d+/,
    record: 'ticket',
  },
};

export function rowOf({ fields }: Chore, series: string, number: number): string[] {
  return fields.map(
    ({ options }, at) =>
      options?.[number % options.length] ??
      (at === 0 ? `${series} crate ${number}` : `Shelf ${number % 7}, "fragile", from Málaga`),
  );
}

const buttonOf = (page: Page, { button }: Chore) =>
  page.getByRole('button', { name: button, exact: true });

/** With real mouse and keys, for the recorder. */
export async function showByHand(
  chore: Chore,
  row: string[],
  { page, click, type, choose }: Hands,
) {
  for (const [at, { selector, options }] of chore.fields.entries()) {
    await (options ? choose : type)(page.locator(selector), row[at]);
  }
  await click(buttonOf(page, chore));
  await page.waitForURL(chore.landsAt);
}

/** What a developer would write in place of a flow. */
export async function enterByScript(chore: Chore, row: string[], page: Page, url: string) {
  await page.goto(url);
  for (const [at, { selector, options }] of chore.fields.entries()) {
    const field = page.locator(selector);
    await (options ? field.selectOption({ label: row[at] }) : field.fill(row[at]));
  }
  await buttonOf(page, chore).click();
  await page.waitForURL(chore.landsAt);
}
