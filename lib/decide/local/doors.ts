/** The ways into a site's sections that are no links: a button of its navigation, or a menu that is drawn when it opens. */
import { begins, contains, says } from '../../language/lexicon';
import { listsOf } from '../../language/records';
import { sectionName } from '../../language/sections';
import { isOnFrame, isSiteMenu, isUsers } from '../../language/site-menus';
import { terms } from '../../language/terms';
import { narrow } from '../../language/values';
import { isCalled, showsSettings } from '../../language/views';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inReadingOrder, isInput } from '../../protocol/row-kinds';
import { isSafeToLookAt, type Sought } from '../../resolve/rank-links';
import { look, type Move, type Scene } from './move';

const LONGEST_NAME = 3;
const MOST_MENUS = 4;

const isSettings = (text: string) =>
  contains('siteSettings', text) || contains('ownSettings', text);

function doors({ page, tried, revealed, looks }: Scene): ObservedRow[] {
  const inMenu = isSiteMenu(looks.at(-1)?.row) ? revealed : [];
  return page.rows.filter(
    (row) =>
      (isOnFrame(row) ||
        (row.facts.region === 'dialog' && showsSettings(page)) ||
        inMenu.includes(row)) &&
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
  const seeksOn = all.some(({ kind }) => kind === 'setting') && showsSettings(scene.page);
  const row =
    rows.find(({ name }) => all.some((sought) => leadsTo(name, sought))) ??
    rows.find(
      ({ name, facts }) => seeksOn && facts.region !== 'banner' && sectionName(name, new Set()),
    );
  return row && look('CLICK', row);
}

/** A setting is looked for in the user's own menu first, which comes last in most headers, and anything else in the others. */
export function siteMenu(seeksSetting: boolean, scene: Scene): Move | undefined {
  // The links of some menus are in the page while they are closed.
  const isKnown = ({ name }: ObservedRow) => scene.page.links?.some(({ menu }) => menu === name);
  const menus = doors(scene).filter(
    (row) => isSiteMenu(row) && !begins('newThing', row.name) && !isKnown(row),
  );
  const likeliest = narrow(inReadingOrder(menus), (row) => isUsers(row) === seeksSetting);
  const row =
    likeliest.find(({ name }) => says('siteMenu', name)) ?? likeliest.at(seeksSetting ? -1 : 0);
  const opened = scene.looks.filter((act) => isSiteMenu(act.row));
  return row && opened.length < MOST_MENUS ? look('CLICK', row) : undefined;
}

/** A page of settings may list its sections as options. A list of values would have one of them chosen. */
export function listedSection({ page, looks }: Scene): Move | undefined {
  const rows = showsSettings(page) ? page.rows : [];
  const options = rows.filter(({ role, facts }) => role === 'option' && !facts.form);
  const last = looks.at(-1);
  const hasArrived = last?.before.url !== page.url;
  const areSections = hasArrived
    ? !options.some((row) => hasState(row, 'selected'))
    : last?.row?.role === 'option';
  const row = options.find(({ name }) => !looks.some((act) => act.row?.name === name));
  return areSections && row ? look('CLICK', row) : undefined;
}
