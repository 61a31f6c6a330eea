import type { Section, SiteMemory } from '../protocol/site-memory';

const SEARCHES = { site: 'A search box for the site', list: 'A search box' };

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function summariseSite({ sections }: SiteMemory): string {
  const forms = sections.flatMap(({ page }) => page?.forms ?? []);
  return `${counted(sections.length, 'section')}, ${counted(forms.length, 'form')}`;
}

/** A line for each thing that a section's page was seen to have. */
export function describeContents({ page }: Section): string[] {
  const forms = (page?.forms ?? []).map((labels) => `A form: ${labels.join(', ')}`);
  return page?.search ? [SEARCHES[page.search], ...forms] : forms;
}
