/** The ways into a site's sections that are no links: a button of its navigation, or a menu that is drawn when it opens. */
import { begins, contains, says } from '../../language/lexicon';
import { listsOf, titlesOf } from '../../language/records';
import { sectionName } from '../../language/sections';
import { terms } from '../../language/terms';
import { isCalled } from '../../language/views';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isInput } from '../../protocol/row-kinds';
import { isSafeToLookAt, type Sought } from '../../resolve/rank-links';
import { isSiteWide } from '../../resolve/record-items';
import { look, type Move, type Scene } from './move';

const LONGEST_NAME = 3;
const MOST_MENUS = 3;
const WAYS = /^(?:navigation|banner|complementary|menu|menubar|tablist|tree)$/;

const isSettings = (text: string) =>
  contains('siteSettings', text) || contains('ownSettings', text);
const isSiteMenu = (row?: ObservedRow) =>
  row !== undefined &&
  (isSiteWide(row) || row.facts.region === 'complementary') &&
  (row.facts.popup === true || hasState(row, 'collapsed') || says('siteMenu', row.name));

function doors({ page, tried, revealed, looks }: Scene): ObservedRow[] {
  const inMenu = isSiteMenu(looks.at(-1)?.row) ? revealed : [];
  return page.rows.filter(
    (row) =>
      (WAYS.test(row.facts.region ?? '') || inMenu.includes(row)) &&
      !/^http.*[^#]$/.test(row.facts.href ?? '') &&
      !isInput(row) &&
      !row.facts.submits &&
      !row.facts.request &&
      row.role !== 'scroller' &&
      !hasState(row, 'disabled', 'current', 'selected', 'expanded', 'pressed') &&
      !tried.some((act) => act.row?.name === row.name) &&
      isSafeToLookAt({ name: row.name, url: new URL(page.url).origin }),
  );
}

/** The one that is named for what is sought, or on a page of settings, any of its sections. */
export function namedDoor(all: Sought[], scene: Scene): Move | undefined {
  const rows = doors(scene).filter(
    ({ name }) => terms(name).length <= LONGEST_NAME && !begins('newThing', name),
  );
  const leadsTo = (name: string, { kind, words }: Sought) =>
    kind === 'setting'
      ? isSettings(name)
      : listsOf(name, words) || (kind === 'list' && isCalled(name, words));
  const seeksOn = all.some(({ kind }) => kind === 'setting') && isSettings(titlesOf(scene.page));
  const row =
    rows.find(({ name }) => all.some((sought) => leadsTo(name, sought))) ??
    rows.find(
      ({ name, facts }) => seeksOn && facts.region !== 'banner' && sectionName(name, new Set()),
    );
  return row && look('CLICK', row);
}

/** The user's own menu comes last in most headers. */
export function siteMenu(scene: Scene): Move | undefined {
  const menus = doors(scene).filter((row) => isSiteMenu(row) && !begins('newThing', row.name));
  const row = menus.find(({ name }) => says('siteMenu', name)) ?? menus.at(-1);
  const opened = scene.looks.filter((act) => isSiteMenu(act.row));
  return row && opened.length < MOST_MENUS ? look('CLICK', row) : undefined;
}
