import type { KnownPage, Section } from '../../protocol/site-memory';
import type { Observation } from '../../protocol/snapshot';
import { fill, patternOf } from './address';
import { linksOf } from './describe-page';

/**
 * The remembered sections to which this page's own links lead, at once or through others. So the memory
 * takes a run only where exploring could, and never from one project into another.
 */
export function reachFrom(
  page: Observation,
  sections: Section[],
  sorts: ReadonlySet<string>,
): KnownPage[] {
  const linked = new Set(linksOf(page).map(({ url }) => patternOf(url, page.url, sorts)));
  const reached = new Map<string, KnownPage>();
  const add = (found: Section[], base: string, depth: number) => {
    for (const section of found.filter(({ address }) => !reached.has(address))) {
      const url = fill(section.address, base);
      if (url) {
        reached.set(section.address, { ...section, url, depth });
      }
    }
  };
  const doors = sections.filter(({ address }) => linked.has(address));
  add(doors, page.url, 0);
  // A map's iterator goes on to what is added meanwhile.
  for (const { address, url, depth } of reached.values()) {
    const below = sections.filter(({ from }) => from.includes(address));
    add(below, url, depth + 1);
  }
  return [...reached.values()];
}
