/** Does a verb to the record in hand: in its row, with a toolbar or a list of actions, or on its own page. */
import { begins, contains, entriesOf, says } from '../../language/lexicon';
import { commands, isWithin, speaksOf } from '../../language/records';
import { hasWords, mentions, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { narrow } from '../../language/values';
import { verbOf } from '../../language/verbs';
import type { DoStep, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inReadingOrder, inSameForm, isInput, isTicked } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { findControl } from '../../resolve/find-control';
import { isSiteWide } from '../../resolve/find-record';
import { SCORES } from '../../resolve/label-score';
import { confirmWrite } from './confirm';
import { inHand } from './locate';
import { absent, advance, MET, type Move, prepare, type Scene, wasTried } from './move';
import { withOne } from './twins';

/** It stands in the row or card of something else, such as a comment or an attachment. */
export function isAnothers(row: ObservedRow, step: Step, { page }: Scene): boolean {
  const { rowText = '', column, region } = row.facts;
  const mates = page.rows.filter((each) => each.facts.rowText === rowText && !isInput(each));
  const isCommand = ({ name, facts }: ObservedRow) =>
    verbOf(name) ||
    begins('newThing', name) ||
    !facts.href ||
    (mates.length > 2 && terms(name).length <= 2 && !/[\d.@]/.test(name));
  const rest = mates
    .filter(isCommand)
    .sort((a, b) => b.name.length - a.name.length)
    .reduce((text, { name, facts }) => text.replace(facts.text ?? name, ''), rowText);
  const isAbout = step.record?.some(
    ({ words, noun }) =>
      (words && mentions(rowText, textOf(words))) || (noun && speaksOf(row.name, noun)),
  );
  const isLoose = /menu|toolbar|dialog/.test(region ?? '') || row.facts.submits;
  return !isAbout && (column !== undefined || (!isLoose && hasWords(rest.replace(row.name, ''))));
}

function commandsIn(rows: ObservedRow[], step: DoStep, { page }: Scene): ObservedRow[] {
  const controls = rows.filter((row) => !isInput(row) && !hasState(row, 'disabled'));
  const saying = controls.filter((row) => commands(row.name, step.verb, step.record, page));
  // An icon, or another word for the verb. A label that only begins with it is about something else.
  const { rows: others = [], score = 0 } = findControl(step, controls) ?? {};
  const found = saying.length > 0 || score <= SCORES.verb ? saying : others;
  const plain = narrow(found, ({ name }) => mentions(name, step.verb));
  const own = narrow(plain, ({ name }) => step.record?.some(({ noun }) => speaksOf(name, noun)));
  // The same toolbar may stand above and below.
  const isCopy = ({ name, facts }: ObservedRow) =>
    name === own[0]?.name && facts.href === own[0].facts.href && !/#$/.test(facts.href ?? '#');
  return own.every(isCopy) ? own.slice(0, 1) : own;
}

/** The list of actions for the ticked rows that has this verb, and the move that uses it. */
function bulkMove(step: DoStep, { page }: Scene): Move | undefined {
  const rows = inReadingOrder(page.rows);
  for (const list of rows.filter(({ facts }) => !facts.column)) {
    const fitting =
      list.options?.filter((option) => commands(option, step.verb, step.record, page)) ?? [];
    const [option, twin] = narrow(fitting, (each) => mentions(each, step.verb));
    const next = rows.slice(rows.indexOf(list) + 1).find(({ role }) => role === 'button');
    const apply =
      next && inSameForm(next, list) && begins('bulkApply', next.name) ? next : undefined;
    if (option && !twin) {
      return list.value === option && apply
        ? advance('CLICK', apply)
        : (apply ? prepare : advance)('SELECT', list, option);
    }
  }
  return undefined;
}

export const opensMenu = (row: ObservedRow) =>
  !isInput(row) &&
  !row.facts.submits &&
  !hasState(row, 'expanded', 'disabled') &&
  (says('moreMenu', row.name) ||
    (row.facts.popup === true && (!hasWords(row.name) || contains('moreMenu', row.name))));

/** A link named Edit edits what the page shows. One named Settings may be the whole site's. */
export function staysOnRecord(row: ObservedRow, step: Step, scene: Scene): boolean {
  const { page } = scene;
  const { href = '' } = row.facts;
  const isDeeper =
    href.startsWith(`${page.url.replace(/\/?[?#].*|\/$/, '')}/`) &&
    new URL(page.url).pathname !== '/';
  const isOwn =
    !href.startsWith('http') || begins('titleLead', row.name) || isWithin(href, page.url);
  return isDeeper || (isOwn && !isSiteWide(row) && !isAnothers(row, step, scene));
}

/** A link has the browser's own menu, unless the page says otherwise. */
export function contextMenuOf(opener: ObservedRow | undefined, { tried }: Scene): Move | undefined {
  const hasMenu = opener && (opener.ops.includes('RIGHT_CLICK') || !opener.facts.href);
  return hasMenu && !tried.some((act) => did(act, 'RIGHT_CLICK'))
    ? prepare('RIGHT_CLICK', opener)
    : undefined;
}

/** The next place in which the record's page may keep a verb: a menu, its form or its settings. */
function deeper(step: DoStep, scene: Scene): ObservedRow | undefined {
  const rows = scene.page.rows.filter(
    (row) =>
      staysOnRecord(row, step, scene) && !scene.tried.some((act) => act.row?.name === row.name),
  );
  return (
    rows.find(opensMenu) ??
    rows.find(
      ({ name, facts }) =>
        facts.href && entriesOf('editButtons').some((each) => commands(name, each, step.record)),
    )
  );
}

export function doToRecord(step: DoStep, scene: Scene): Move {
  const { page, made, tried, revealed } = scene;
  if (made.length > 0) {
    return step.after === 'written' ? confirmWrite(step, scene) : MET;
  }
  const { controls = [], opener, isOpen } = inHand(step, scene);
  const what = `a way to ${step.verb} it`;
  const box = controls.find(({ role }) => role === 'checkbox');
  // A toolbar acts on every record that is ticked.
  const hasOthers = page.rows.some(
    (row) =>
      row !== box && row.facts.box.x === box?.facts.box.x && row.facts.listed && isTicked(row),
  );
  const isSelected = box !== undefined && isTicked(box) && !hasOthers;
  const general = page.rows.filter(
    (row) => !controls.includes(row) && !isAnothers(row, step, scene),
  );
  const last = tried.findLast(({ row }) => row)?.row;
  const menu =
    last && controls.some(({ idx }) => idx === last.idx) && !isInput(last) ? revealed : [];
  const places = [
    controls,
    menu.filter((row) => general.includes(row)),
    isSelected || (isOpen && !hasOthers) ? general : [],
  ];
  const rows = places.map((each) => commandsIn(each, step, scene)).find((each) => each.length > 0);
  const bulk = box && !hasOthers ? bulkMove(step, scene) : undefined;
  if (rows) {
    return withOne({ rows }, what, scene, (row) => advance('CLICK', row));
  }
  if (bulk && isSelected) {
    return bulk;
  }
  const hasToolbar = general.some(
    (row) =>
      !isSiteWide(row) &&
      commands(row.name, step.verb, step.record, page) &&
      (row.role === 'button' || !row.facts.href),
  );
  const untried = (row?: ObservedRow) => (row && !wasTried(scene, row) ? row : undefined);
  if (box && !hasOthers && !isTicked(box) && untried(box) && (bulk || hasToolbar)) {
    return prepare('CLICK', box);
  }
  const edit = controls.find(({ name }) => says('editButtons', name));
  const way = isOpen
    ? deeper(step, scene)
    : (untried(controls.find(opensMenu)) ??
      untried(opener) ??
      untried(edit) ??
      (hasOthers ? undefined : untried(box)));
  const next = way ? prepare('CLICK', way) : contextMenuOf(opener, scene);
  return absent(what, next);
}
