import type { FrameResult } from '../../protocol/frame';
import type { Predicate } from '../../protocol/predicate';
import type { ObservedRow } from '../../protocol/row';
import { canScroll, mainScroller } from '../act/scroll';
import { hash } from '../dom/strings';
import { focusedElement } from '../dom/tree';
import type { Watcher } from '../watch/watcher';
import { chooseRows } from './choose-rows';
import { addContexts } from './context';
import { findControls } from './controls';
import { languageOf } from './declared';
import { nearbyText } from './field-label';
import { mainHeading } from './heading';
import { hasDraft, siteLinks } from './links';
import { findModal, isReachable, modalName } from './modal';
import { noticesOf } from './notices';
import { childFrames } from './page-text';
import type { Control, Place } from './place';
import type { Registry } from './registry';
import { secretScrubber } from './secrets';
import type { RowChanges } from './sent-rows';
import { showsBusy } from './signals';
import { openWantedParts, type Wanted } from './skipped';
import { snapshotText, viewerNote } from './snapshot-text';
import type { Survey } from './survey';
import type { SurveyCache } from './survey-cache';

export interface Page {
  registry: Registry;
  watcher: Watcher;
  surveys: SurveyCache;
}

export async function takeSnapshot(
  { registry, watcher, surveys }: Page,
  wanted: Wanted,
  predicate?: Predicate,
): Promise<Omit<FrameResult<'snapshot'>, keyof RowChanges> & { rows: ObservedRow[] }> {
  const survey = surveys.survey(wanted);
  const modal = findModal(survey);
  const modalSuffices = modal && !wanted.pinned && !holdsSkipped(modal, survey);
  const unread = modalSuffices ? 0 : await openWantedParts(survey, wanted);
  watcher.watchRoots(survey.shadowRoots);

  const controls = findControls(survey).filter(({ place }) => isReachable(place, modal));
  const { chosen, eligible } = await chooseRows(controls, survey, wanted, predicate);
  const described = chosen.map((each) => each.described);
  const rows = described.map(({ row }) => row);
  const omitted = eligible - rows.length + unread;
  const scrub = secretScrubber();
  for (const row of rows) {
    scrubRow(row, scrub);
  }
  registry.addRows(described);
  const places = new Map(described.map(({ row, control }) => [row, control.place]));
  addContexts(rows, omitted > 0 || Boolean(wanted.find), (row) => {
    const place = places.get(row);
    return place ? scrub(nearbyText(place, survey, -1)) : '';
  });

  const scroller = mainScroller(survey, modal);
  return {
    url: location.href,
    title: scrub(document.title),
    rows,
    orders: described.map(({ control }) => control.place.order),
    scores: chosen.map(({ score }) => score),
    omitted,
    text: viewerNote() ?? scrub(snapshotText(survey, modal)),
    modal: modal && scrub(modalName(modal, survey)),
    busy: document.readyState === 'loading' || (predicate?.busy?.() ?? showsBusy(survey)),
    notices: noticesOf(survey).map(({ text, tone }) => ({ text: scrub(text), tone })),
    lang: languageOf(document.body ?? document.documentElement),
    focused: registry.idOf(focusedElement()),
    canScroll: { up: canScroll(scroller, -1), down: canScroll(scroller, 1) },
    historyLength: history.length,
    ...(wanted.links && {
      links: siteLinks(scrub),
      hasDraft: hasDraft(),
      heading: scrub(mainHeading(survey) ?? '') || undefined,
    }),
    isGlance: survey.isGlance,
    digest: digestOf(survey, controls, rows, watcher),
    frames: childFrames(survey, registry, (place) => isReachable(place, modal)),
  };
}

function holdsSkipped(modal: Place, survey: Survey): boolean {
  return survey.skipped.some(({ element }) => modal.element.contains(element));
}

function scrubRow(row: ObservedRow, scrub: (text: string) => string): void {
  const { facts } = row;
  row.name = scrub(row.name);
  row.value = scrub(row.value);
  row.context &&= scrub(row.context);
  facts.tooltip &&= scrub(facts.tooltip);
  facts.lead &&= scrub(facts.lead);
  facts.text &&= scrub(facts.text);
  facts.rowText &&= scrub(facts.rowText);
  facts.rowNames &&= facts.rowNames.map(scrub);
  facts.group &&= scrub(facts.group);
}

function digestOf(
  survey: Survey,
  controls: Control[],
  rows: ObservedRow[],
  watcher: Watcher,
): string {
  const steady = survey.pieces.filter((_, index) => {
    const owner = survey.owners[index];
    return (
      owner &&
      !watcher.changesByItself(owner.element) &&
      !watcher.changesByItself(owner.parent?.element)
    );
  });
  const scrolled = controls
    .filter(({ place }) => place.scroller)
    .map(({ element }) => element.scrollTop);
  const states = rows.map(({ role, value, state }) => [role, value, state]);
  return hash(JSON.stringify([steady.join(''), states, scrolled, Math.round(scrollY)]));
}
