/** Keeps a model from carrying a secret, or what one site shows, to where the user did not send it. */
import { namesSecret, speaksOfSecret } from '../../flows/secrets';
import { isSearchBox, signsIn, takesProse } from '../../language/controls';
import { holdsWords, usesVariable } from '../../language/template';
import { textOf } from '../../language/tokens';
import type { Intent } from '../../policy/intent';
import type { Problem } from '../../protocol/errors';
import { variablesRead } from '../../protocol/plan';
import { problem } from '../../wording/problem';
import type { Run } from '../run';
import { textEntered, writesByKey } from './entries';
import { hostOf, isSameSite, isUsersSite, isWeb, receiversOf, sitesShown } from './sites';
import {
  allSteps,
  asksForKey,
  isForField,
  isOpenEnded,
  isSpelledOut,
  isUsersText,
  isValueOf,
  pairsOf,
} from './wishes';

/** A shorter part of an address is on most pages by chance. */
const SHORTEST_DATUM = 6;

function isPlaceFor(name: string, text: string, { task, state }: Run, intent: Intent): boolean {
  const { row, observation } = intent;
  const has = (words = '') => usesVariable(textOf(words), name);
  const isAlone = text === `{${name}}`;
  if (!row) {
    const isSaid = allSteps(task.plan).some((step) => 'value' in step && has(step.value?.words));
    return isSaid || (isAlone && speaksOfSecret(observation.dialog?.message ?? ''));
  }
  const pairs = pairsOf(task.plan).filter(({ value }) => has(value.words));
  if (pairs.some((pair) => isForField(pair, row) && isValueOf(pair, text, row))) {
    return true;
  }
  if (!isAlone || takesProse(row) || isSearchBox(row)) {
    return false;
  }
  const isCredential = namesSecret(name);
  if (row.facts.secret || speaksOfSecret(row.name) || (signsIn(row) && !isCredential)) {
    return true;
  }
  // Any other goes into one field, of a form that the goal leaves to the model.
  const wasTyped = state.steps.some(
    (step) => step.receipt.rung !== 0 && has(step.value ?? '') && step.row?.name !== row.name,
  );
  return (
    !isCredential &&
    !has(task.goal) &&
    !wasTyped &&
    isOpenEnded(task.plan) &&
    row.value === '' &&
    row.facts.form?.method === 'post'
  );
}

export function misplacedSecret(run: Run, intent: Intent, act: string): Problem | undefined {
  const text = textEntered(intent) ?? '';
  const name = run.task.secretNames.find(
    (each) => usesVariable(text, each) && !isPlaceFor(each, text, run, intent),
  );
  return name === undefined ? undefined : problem('gate.needs-approval/secret', { act, name });
}

/** The goal says to find this field's value on a page. */
function asksToCarry({ task }: Run, { row }: Intent, text: string): boolean {
  const read = variablesRead(task.plan).map((name) => task.vars[name]);
  return pairsOf(task.plan).some(
    (pair) =>
      row &&
      isForField(pair, row) &&
      (isSpelledOut(pair) ? read.includes(text) && isValueOf(pair, text, row) : true),
  );
}

/**
 * A model can spell what it has read in any way, so no text is compared. Once it has seen another
 * site, it enters only what the user wrote, or what they said to copy as it stands.
 */
export function carriedText(run: Run, intent: Intent, act: string): Problem | undefined {
  const isKey = writesByKey(intent) && !asksForKey(run.task, intent.value ?? '');
  const text = isKey ? (intent.value ?? '') : textEntered(intent);
  if (!text || (!isKey && isUsersText(run, text, intent.row))) {
    return undefined;
  }
  const { observation } = intent;
  const pages = [observation, ...run.state.steps.map(({ before }) => before)];
  const isCopy =
    !isKey && asksToCarry(run, intent, text) && pages.some((page) => holdsWords(page.text, text));
  for (const to of receiversOf(intent)) {
    const from = sitesShown(run.state).find((site) => !isSameSite(site, to));
    if (from && !(isCopy && isUsersSite(run, to))) {
      return problem('gate.needs-approval/carries', { act, from: hostOf(from), to: hostOf(to) });
    }
  }
  return undefined;
}

function dataIn({ pathname, searchParams, hash }: URL): string[] {
  const decoded = (text: string) => new URLSearchParams(`_=${text}`).get('_') ?? text;
  // A path's words are most often the title that the page shows beside the link.
  const inPath = pathname.split('/').filter((part) => /[\d@%]/.test(part));
  return [...searchParams.values(), ...[...inPath, hash.slice(1)].map(decoded)].filter(
    ({ length }) => length >= SHORTEST_DATUM,
  );
}

/** A link to another site whose address holds what this one shows, apart from the link itself. */
export function carriedInLink(run: Run, intent: Intent, act: string): Problem | undefined {
  const { op, row, observation } = intent;
  const href = row?.facts.href;
  if (!row || !isWeb(href) || !/CLICK|PRESS/.test(op)) {
    return undefined;
  }
  const address = new URL(href);
  const isCarried = (text: string) => (datum: string) =>
    !isUsersText(run, datum) &&
    !holdsWords(row.name, datum) &&
    text.split('\n').some((line) => !line.includes(address.host) && holdsWords(line, datum));
  const from = [observation, ...run.state.steps.map(({ before }) => before)].find(
    ({ url, text }) =>
      isWeb(url) && !isSameSite(url, href) && dataIn(address).some(isCarried(text)),
  );
  return (
    from &&
    problem('gate.needs-approval/carries', { act, from: hostOf(from.url), to: address.host })
  );
}
