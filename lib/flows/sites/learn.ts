import { addressWords, speaksOf } from '../../language/records';
import { sectionName } from '../../language/sections';
import { singulars } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { type Plan, stepsOf } from '../../protocol/plan';
import { MOST_SECTIONS, type Section } from '../../protocol/site-memory';
import type { Observation } from '../../protocol/snapshot';
import { isSafeToLookAt } from '../../resolve/rank-links';
import { onlyShows } from '../../wire/judge-request';
import { fill, isSection, localPart, patternOf } from './address';
import { describePage, linksOf } from './describe-page';

/** A link of the site's main menu is on every page, and the ways from the shortest addresses are enough. */
const MOST_WAYS = 6;

/** A page as a run arrives on it. */
export interface Visit {
  page: Observation;
  /** The address that was asked for, and the page from which. */
  asked?: { url: string; base: string; isRecalled: boolean };
  /** The site's own sorts of things. */
  sorts: ReadonlySet<string>;
}

/** The words that this goal, or an earlier one, used for a sort of thing: "kennel" in "add a kennel called Oak". */
export function sortsOf({ parts }: Plan, known: Section[]): Set<string> {
  const nouns = parts.flatMap(stepsOf).flatMap((step) => {
    const made = step.kind === 'find' && step.sought?.kind === 'new' ? [step.sought.words] : [];
    return [...made, ...(step.record ?? []).flatMap(({ noun }) => noun ?? [])];
  });
  return new Set([
    ...nouns.flatMap((noun) => singulars(textOf(noun)).slice(-1)),
    ...known.flatMap(({ address, name }) => singulars(address, name)),
  ]);
}

/** The alerts that a page does not show are its requests that the server turned down. */
const hasFailed = ({ alerts, notices = [] }: Observation) => alerts.length > notices.length;

/** It is where the section led before, and has most of the fields that it had, or else speaks of it. */
function isStill({ address, name, page: before }: Section, { page, asked, sorts }: Visit): boolean {
  const landed = patternOf(page.url, page.url, sorts) ?? localPart(page.url);
  const isBelow = landed.startsWith(address) && /^[/?&#]/.test(landed.slice(address.length));
  const isOnSite = new URL(page.url).origin === new URL(asked?.url ?? page.url).origin;
  if (!isOnSite || (landed !== address && landed !== before?.lands && !isBelow)) {
    return false;
  }
  const [had, has] = [before?.forms.flat() ?? [], describePage(page).forms.flat()];
  const shown = `${page.title} ${page.text}`;
  return had.length > 0
    ? 2 * had.filter((label) => has.includes(label)).length >= had.length
    : name === undefined || singulars(name).some((word) => speaksOf(shown, word));
}

/** A link may carry, in its query, the page that it stands on. */
function isVariant({ address, name }: Section, other: Section): boolean {
  const [path, query] = address.split('?');
  const isNamesake = name !== undefined && name === other.name;
  return query !== undefined && isNamesake && other.address.split('?')[0] === path;
}

/** Takes in the page's links. One that it used to have, and has no longer, is no way from here. */
function withLinks(
  known: Section[],
  { page, sorts }: Visit,
  here?: { address: string; url: string },
): Section[] {
  const sections = new Map(known.map((section) => [section.address, section]));
  const linked = new Set<string>();
  for (const link of linksOf(page)) {
    const address = patternOf(link.url, page.url, sorts);
    if (!address || !isSection(address) || linked.has(address) || !isSafeToLookAt(link)) {
      continue;
    }
    linked.add(address);
    const old = sections.get(address) ?? { address, from: [] };
    // After a redirect, a link's open parts may be ones that the way here does not give.
    const isWay = here && here.address !== address && fill(address, here.url) !== undefined;
    const ways = isWay ? [...new Set([...old.from, here.address])] : old.from;
    const from = ways.toSorted((a, b) => a.length - b.length).slice(0, MOST_WAYS);
    const ownWords = new Set([...sorts, ...singulars(addressWords(address))]);
    const section = { ...old, from, name: sectionName(link.name, ownWords) ?? old.name };
    if (sections.has(address) || ![...sections.values()].some((each) => isVariant(section, each))) {
      sections.set(address, section);
    }
  }
  return [...sections.values()].flatMap((section) => {
    const from = section.from.filter((address) => address !== here?.address);
    const isGone = page.links && from.length < section.from.length && !linked.has(section.address);
    return !isGone ? section : from.length > 0 ? { ...section, from } : [];
  });
}

/** Pages that were seen stay before those that were only linked, and of each the latest. No way leads from one that has gone. */
function bounded(sections: Section[]): Section[] {
  const kept = new Set(
    sections.toSorted((a, b) => Number(!!a.page) - Number(!!b.page)).slice(-MOST_SECTIONS),
  );
  const addresses = new Set([...kept].map(({ address }) => address));
  return sections
    .filter((section) => kept.has(section))
    .map((section) => ({ ...section, from: section.from.filter((each) => addresses.has(each)) }));
}

/** What is known of a site after this visit, and whether the memory sent the run to the wrong page. */
export function learn(known: Section[], visit: Visit): { sections: Section[]; isMisled: boolean } {
  const { page, asked, sorts } = visit;
  const wanted = asked && patternOf(asked.url, asked.base, sorts);
  const expected = known.find(({ address }) => address === wanted);
  const isRecalled = asked?.isRecalled === true;
  if (hasFailed(page) || (isRecalled && !(expected && isStill(expected, visit)))) {
    return { sections: bounded(known.filter((each) => each !== expected)), isMisled: isRecalled };
  }
  const landed = patternOf(page.url, page.url, sorts);
  const address = expected?.address ?? landed;
  if (!address || !isSection(address) || !onlyShows(page.url)) {
    return { sections: bounded(withLinks(known, visit)), isMisled: false };
  }
  const old = known.find((section) => section.address === address);
  const seen = { lands: landed === address ? undefined : landed, ...describePage(page) };
  const section = { address, from: [], ...old, page: seen };
  const all = [...known.filter((each) => each !== old), section];
  const here = { address, url: (expected && asked?.url) || page.url };
  return { sections: bounded(withLinks(all, visit, here)), isMisled: false };
}
