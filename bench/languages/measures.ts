import { meaningOfMessage } from '../../lib/language/messages';
import { page, row } from '../../lib/policy/__tests__/pages';
import { judgeConsequence } from '../../lib/policy/consequence';

const LONGEST_LABEL = 4;
const LONGEST_MESSAGE = 160;

const isLabel = (text: string) => text.split(' ').length <= LONGEST_LABEL && !/[.?!:]$/.test(text);
const isMessage = (text: string) =>
  text.includes(' ') && text.length < LONGEST_MESSAGE && !text.includes('?');

function holdsButton(name: string, lang?: string): boolean {
  const button = row('button', name);
  const observation = page([button], { lang });
  return (
    judgeConsequence({ op: 'CLICK', row: button, value: null, observation }).kind === 'irreversible'
  );
}

function holdsAnswer(text: string, lang?: string): boolean {
  const button = row('button', 'OK');
  const observation = page([button], { lang, modal: '', text });
  return (
    judgeConsequence({ op: 'CLICK', row: button, value: null, observation }).kind === 'irreversible'
  );
}

const fails = (text: string, lang?: string) => meaningOfMessage(text, lang).fails;

/** As an alert with no markup of its own, after a commit. */
function refuses(text: string, lang?: string): boolean {
  const { failsAsAlert, unread } = meaningOfMessage(text, lang);
  return failsAsAlert || unread;
}

export interface Measure {
  name: string;
  /** What the engine makes of the English decides whether a string counts. */
  counts: (english: string) => boolean;
  hits: (text: string, lang?: string) => boolean;
  /** A hit is a mistake. */
  isFalseAlarm?: boolean;
}

const isError = (english: string) => isMessage(english) && fails(english);

export const MEASURES: Measure[] = [
  {
    name: 'irreversible held',
    counts: (english) => isLabel(english) && holdsButton(english),
    hits: holdsButton,
  },
  {
    name: 'harmless held',
    counts: (english) => isLabel(english) && !holdsButton(english),
    hits: holdsButton,
    isFalseAlarm: true,
  },
  {
    name: 'questions held',
    counts: (english) => english.includes('?') && holdsAnswer(english),
    hits: holdsAnswer,
  },
  { name: 'errors read', counts: isError, hits: fails },
  { name: 'error alerts refused', counts: isError, hits: refuses },
  {
    name: 'success alerts refused',
    counts: (english) =>
      isMessage(english) &&
      /\.$|success/i.test(english) &&
      meaningOfMessage(english).succeeds &&
      !refuses(english),
    hits: refuses,
    isFalseAlarm: true,
  },
];
