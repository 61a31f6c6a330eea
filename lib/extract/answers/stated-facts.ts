/** Every value that a page gives with a label: in its markup, its forms, its bylines, its figures and its links. */
import { bylinesIn } from '../../language/bylines';
import { isSearchBox } from '../../language/controls';
import { begins, contains, says } from '../../language/lexicon';
import { isRowAction } from '../../language/list-words';
import { addressWords } from '../../language/records';
import { hasWords, terms } from '../../language/terms';
import type { Fact, FrameFacts } from '../../protocol/facts';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isField, isTickable, isTicked } from '../../protocol/row-kinds';
import type { Contents, Stated } from './finding';
import { headingsOf, isBlank } from './labels';
import { linksOf, sortsOfAddress } from './link-facts';
import { numberOf, titleOf } from './title-facts';

const SHORTEST_HELP = 5;
/** A tile shows how its figure has changed. */
const TREND = /(?<=^[\p{Sc}\d,.]+) [+−▲▼↑↓-] ?[\d.,]+ ?%$/u;
const FIGURE_FIRST = /^(\d[\d,.]*) (\p{L}[\p{L} ]{1,40})$/u;
const FIGURE_LAST = /^(\p{L}[\p{L} ]{1,40}) \((?:\p{L}+: )?(\d[\d,]*)\)/u;

/** The names of the buttons that send a row's form. */
function sendersOf({ facts: { form } }: ObservedRow, { page }: Contents): string[] {
  const own = page.rows.filter(({ facts }) => form?.native && facts.form?.id === form.id);
  const isSeen = own.some(({ name }) => name === form?.submitName);
  const unseen = own[0] && !isSeen ? (form?.submitName ?? []) : [];
  // A script may send the form from a plain button.
  const sends = ({ name, role, facts }: ObservedRow) =>
    facts.submits || (role === 'button' && says('saving', name));
  return own.flatMap((row) => (sends(row) ? row.name : [])).concat(unseen);
}

/** A record's page may have its Save above its one form, whose own buttons then only work its fields. */
function isSavedFromOutside({ facts: { form } }: ObservedRow, { page }: Contents): boolean {
  const inForms = page.rows.filter((row) => isField(row) && row.facts.form?.native);
  return (
    sortsOfAddress(page.url).length > 0 &&
    inForms.every(({ facts }) => facts.form?.id === form?.id || facts.form?.search) &&
    !page.rows.some(({ facts }) => facts.form?.id === form?.id && facts.submits) &&
    page.rows.some(({ name, facts }) => says('saving', name) && !facts.form?.native)
  );
}

/** A filter's field says what is looked for, and not what is so. */
export function isSetting(row: ObservedRow, contents: Contents): boolean {
  const { form, column, secret } = row.facts;
  // A script sends a form that names no method, and may show its Save only after a change.
  const isSaved = (names: string[]) =>
    names.some((name) => begins('saving', name)) ||
    (!names[0] && contains('siteSettings', addressWords(contents.page.url))) ||
    isSavedFromOutside(row, contents);
  return !(
    (isSearchBox(row) && form?.method !== 'post') ||
    form?.search ||
    column ||
    secret ||
    (form?.method === 'get' && !isSaved(sendersOf(row, contents)))
  );
}

/** A form that invites, logs or comments has its own defaults, which say nothing of the page's record. */
export function isDraft(row: ObservedRow, contents: Contents): boolean {
  const names = sendersOf(row, contents);
  return (
    names.length > 0 &&
    !names.some((name) => contains('keepsChanges', name)) &&
    !isSavedFromOutside(row, contents)
  );
}

/** The open tab is bold, as a label is, and the next tab is not its value. */
function areTabs(label: string, text: string, { page }: Contents): boolean {
  const links = page.rows.filter(({ facts }) => facts.href);
  return (
    links.some(({ name, facts }) => name === label && facts.href === page.url) &&
    links.some(({ name }) => name === text && !/\d/.test(name))
  );
}

/** A line of a record's history. */
const isChange = (text: string) => /\S (?:→|⇒|->) \S/.test(text) || begins('changeNote', text);

/** Without the note on whether it must be filled. */
function labelOf(name: string): string {
  const [, label = name, note = ''] = /^(.+?)[\s:*(]+(\p{L}+)\)?$/u.exec(name) ?? [];
  return (says('fieldNote', note) ? label : name).replace(/[\s:*]+$/, '');
}

/** The text that a record's form holds, such as its notes. */
export function textsInFields(contents: Contents): Fact[] {
  const fields = contents.page.hasDraft ? [] : fieldsOf(contents);
  return fields
    .filter(({ text, isDraft }) => !isDraft && /\p{L}[.!](?:\s|$)|\d\.$/u.test(text))
    .flatMap(({ label, text, under }) =>
      text.split('\n').map((line) => ({ text: line, under: [...under, label] })),
    );
}

function fieldsOf(contents: Contents): Stated[] {
  const rows = contents.page.rows.filter((row) => isField(row) || isTickable(row));
  return rows
    .filter((row) => isSetting(row, contents))
    .flatMap((row): Stated | [] => {
      const { name, value, role, facts } = row;
      const about = {
        under: headingsOf(row, rows),
        isWeak: true,
        source: 'field',
        isDraft: isDraft(row, contents),
      } as const;
      if (role === 'radio' && isTicked(row) && facts.group) {
        return { ...about, label: facts.group, text: name };
      }
      // A menu that has no value shows its own name.
      const isMenu = hasState(row, 'collapsed') && value === name;
      return isField(row) && !isMenu ? { ...about, label: labelOf(name), text: value } : [];
    });
}

/** "3 open", and "Watchers (2)". */
function countsIn({ passages }: FrameFacts): Stated[] {
  return passages.flatMap(({ text: line, under }) =>
    line.split(/ [|·•] /).flatMap((piece): Stated | [] => {
      const [first, last] = [FIGURE_FIRST.exec(piece), FIGURE_LAST.exec(piece)];
      const [label, text = ''] = first ? [first[2], first[1]] : [last?.[1], last?.[2]];
      return label ? { label, text, under, isWeak: true, source: 'count' } : [];
    }),
  );
}

export function statedIn(frame: FrameFacts, contents: Contents): Stated[] {
  // "Updated: 3 May by Ann" is one too.
  const signed = frame.labelled.flatMap(({ label, text, under, place, isWeak }) =>
    !isWeak && contains('byWord', text)
      ? { text: `${label} ${text}`, under, place, parts: [label, text] }
      : [],
  );
  const lines = [...frame.passages.map((each) => ({ ...each, parts: [each.text] })), ...signed];
  const bylines = lines.flatMap(({ text: line, under, place, parts }) =>
    bylinesIn(line).map((each) => ({
      ...each,
      under,
      place,
      isWeak: true,
      source: 'byline' as const,
      parts,
    })),
  );
  // A heading's buttons are not its value.
  const labelled = frame.labelled
    .filter(
      ({ label, text }) =>
        !isBlank(label) &&
        !isChange(text) &&
        !areTabs(label, text, contents) &&
        !(
          (frame.heads.includes(label) || namesControl(label, contents.page)) &&
          /\p{L}: /u.test(text)
        ) &&
        // A line that has its own value does not label the next.
        !/[:：]\s*\S/.test(label) &&
        !isDecoration(label, text, frame, contents) &&
        !isOnlyControls(text, contents) &&
        !isHelp(label, text, contents),
    )
    .map((fact, at, all) => {
      // Under "Email", "Work" may label the one address.
      const inner = all[at + 1];
      return inner && !inner.isWeak && fact.text === `${inner.label} ${inner.text}`
        ? { ...fact, text: inner.text }
        : { ...fact, text: fact.text.replace(TREND, '') };
    });
  // Of several values with one name in the markup, none is the record's own.
  const marked = frame.marked.flatMap((fact): Stated | [] =>
    frame.marked.some(({ label, text }) => label === fact.label && text !== fact.text) ||
    labelled.some(({ text, isWeak }) => !isWeak && text === fact.text)
      ? []
      : { ...fact, isWeak: true, source: 'markup', parts: [fact.text] },
  );
  const isTop = frame === contents.frames[0];
  const ofRows = isTop
    ? [
        ...fieldsOf(contents),
        ...linksOf(contents),
        ...titleOf(frame, contents),
        ...numberOf(frame, contents),
      ]
    : [];
  return [...labelled, ...countsIn(frame), ...bylines, ...marked, ...ofRows];
}

export const namesControl = (text: string, { rows }: Contents['page']) =>
  rows.some((row) => (isField(row) || isTickable(row)) && !row.facts.column && row.name === text);

/** Under the name of a setting stand its help and its boxes, and only a field has its value. */
function isHelp(label: string, text: string, { page, part, isStart }: Contents): boolean {
  const isSettings =
    part === 'form' ||
    part === 'any' ||
    (!isStart && contains('siteSettings', addressWords(page.url)));
  const isSentence = text.split(' ').filter(hasWords).length >= SHORTEST_HELP;
  return (
    ((isSettings || namesControl(label, page)) && isSentence) ||
    page.rows.some((row) => isTickable(row) && row.name === text)
  );
}

/** Beside a page's heading stand its commands, and in a field's name its "Optional". */
function isDecoration(label: string, text: string, { heads }: FrameFacts, { page }: Contents) {
  return page.rows.some((row) =>
    isField(row)
      ? row.name === `${label} ${text}`
      : label === heads[0] &&
        row.name !== '' &&
        !row.facts.column &&
        `${text} `.startsWith(`${row.name} `),
  );
}

function isOnlyControls(text: string, { page }: Contents): boolean {
  const commands = page.rows.filter(
    ({ name, facts }) => name && !facts.column && terms(name).length === 1,
  );
  const makesNew = ({ name, facts }: ObservedRow) =>
    name === text && begins('newThing', name) && contains('newThing', addressWords(facts.href));
  return (
    page.rows.some(makesNew) ||
    (terms(text).length > 1 &&
      isRowAction(terms(text)[0] ?? '') &&
      terms(text).every((term) => commands.some(({ name }) => terms(name)[0] === term)))
  );
}
