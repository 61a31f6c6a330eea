import type { FrameResult } from '../../protocol/frame';
import { MAX_ROWS, MAX_SNAPSHOT_TEXT } from '../../protocol/frame-names';
import type { Predicate } from '../../protocol/predicate';
import type { ObservedRow } from '../../protocol/row';
import { canScroll, mainScroller } from '../act/scroll';
import { collapse, hash, shorten, tidyLines } from '../dom/strings';
import { timeSlicer } from '../dom/task';
import { focusedElement } from '../dom/tree';
import type { Watcher } from '../watch/watcher';
import { addContexts } from './context';
import { type Control, findControls } from './controls';
import { type Described, describer, isInViewport } from './describe';
import { findModal, isReachable, modalName } from './modal';
import { nearbyText } from './names';
import { childFrames } from './page-text';
import type { Registry } from './registry';
import { bestFirst, relevance } from './relevance';
import { secretScrubber } from './secrets';
import { alertsOf, showsBusy } from './signals';
import { openWantedParts, type Wanted } from './skipped';
import { rowTextOf } from './surroundings';
import { type Place, Survey } from './survey';

export interface Page {
  registry: Registry;
  watcher: Watcher;
}

export async function takeSnapshot(
  { registry, watcher }: Page,
  wanted: Wanted,
  predicate?: Predicate,
): Promise<FrameResult<'snapshot'>> {
  const survey = new Survey();
  watcher.noteSnapshot();
  const modal = findModal(survey);
  const unread =
    modal && !wanted.pinned && !holdsSkipped(modal, survey)
      ? 0
      : await openWantedParts(survey, wanted);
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
  const framePlaces = [...survey.places.values()].filter(
    (place) => place.element.localName.endsWith('frame') && isReachable(place, modal),
  );
  return {
    url: location.href,
    title: scrub(document.title),
    rows,
    scores: chosen.map(({ score }) => score),
    omitted,
    text: scrub(snapshotText(survey, modal)),
    modal: modal && scrub(modalName(modal, survey)),
    busy: document.readyState === 'loading' || (predicate?.busy?.() ?? showsBusy(survey)),
    alerts: alertsOf(survey).map(scrub),
    focused: registry.idOf(focusedElement()),
    canScroll: { up: canScroll(scroller, -1), down: canScroll(scroller, 1) },
    historyLength: history.length,
    digest: digestOf(survey, controls, rows, watcher),
    frames: childFrames(framePlaces, registry),
  };
}

function holdsSkipped(modal: Place, survey: Survey): boolean {
  return survey.skipped.some(({ element }) => modal.element.contains(element));
}

/** Describing is the costly part, so a page over the cap is ranked on rough text first. */
async function chooseRows(
  controls: Control[],
  survey: Survey,
  wanted: Wanted,
  predicate?: Predicate,
) {
  const describe = describer(survey, predicate);
  const breathe = timeSlicer();
  const known = new Map<Control, Described>();
  const describeAll = async (some: Control[]) => {
    for (const control of some) {
      known.set(control, known.get(control) ?? describe(control));
      const turn = breathe();
      if (turn) {
        await turn;
      }
    }
  };

  let eligible = controls;
  if (wanted.find) {
    const needle = collapse(wanted.find).toLowerCase();
    await describeAll(controls);
    eligible = controls.filter((control) => searchText(known.get(control)).includes(needle));
  }
  const query = wanted.query ?? '';
  const scores = query
    ? relevance(
        eligible.map((control) => roughText(control, survey)),
        query,
      )
    : [];
  const ranked = eligible.map((control, index) => ({
    control,
    inViewport: isInViewport(control.place),
    score: control.element === wanted.pinned ? 2 : (scores[index] ?? 0),
  }));
  const best = bestFirst(ranked, wanted.all ? ranked.length : MAX_ROWS);
  await describeAll(best.map(({ control }) => control));
  const chosen = best.flatMap(({ control, score }) => {
    const described = known.get(control);
    return described ? { described, score } : [];
  });
  return { chosen, eligible: eligible.length };
}

function searchText(described: Described | undefined): string {
  const row = described?.row;
  const around = described?.listed ? row?.facts.rowText : '';
  return [row?.name, row?.value, row?.facts.text, row?.facts.placeholder, around]
    .join('\n')
    .toLowerCase();
}

function roughText({ element, place }: Control, survey: Survey): string {
  const labels = ['aria-label', 'placeholder', 'title', 'name'].map((name) =>
    element.getAttribute(name),
  );
  return [survey.textOf(place), rowTextOf(place, survey)?.text, ...labels].join(' ');
}

function scrubRow(row: ObservedRow, scrub: (text: string) => string): void {
  const { facts } = row;
  row.name = scrub(row.name);
  facts.text &&= scrub(facts.text);
  facts.rowText &&= scrub(facts.rowText);
  facts.group &&= scrub(facts.group);
}

/** The modal's text alone while one is up. Of a long page, the stretch that starts at the viewport. */
function snapshotText(survey: Survey, modal: Place | undefined): string {
  const whole = tidyLines(modal ? survey.rawText(modal) : survey.pieces.join(''));
  if (whole.length <= MAX_SNAPSHOT_TEXT || modal) {
    const cut = !modal && survey.skipped.length > 0 ? '\n…' : '';
    return shorten(whole + cut, MAX_SNAPSHOT_TEXT);
  }
  const above = (place: Place) => place.sight.box.bottom < 0;
  const rest = tidyLines(
    survey.pieces
      .filter((_, index) => {
        const owner = survey.owners[index];
        return owner && !above(owner);
      })
      .join(''),
  );
  return shorten(rest.length < whole.length ? `…\n${rest}` : rest, MAX_SNAPSHOT_TEXT);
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
