import type { Pair } from '../action';
import { isLiteral } from './literals';
import { cuts, type Scope, targetOf, valueFrom } from './scope';

export const FIELD_THEN_VALUE = /\s(?:to|with|as|is|of|set to)(?=\s)|\s*=|:(?=\s)/;
const MOST_WORDS_OF_A_FIELD = 4;

export function pair(field: string | undefined, value: string, scope: Scope): Pair {
  return { field: field ? targetOf(field, scope) : undefined, value: valueFrom(value, scope) };
}

/** With no field of its own, a value goes where the sentence began: "In Notes, write…". */
export function unplaced(value: string, scope: Scope): Pair {
  const field = scope.tool ?? scope.within?.replace(/^\S+ /, '');
  return pair(field, value, scope.tool ? scope : { ...scope, within: undefined });
}

/** "title Crash on start": the field's name is the first word, or the first two… */
export function juxtaposed(text: string, scope: Scope): Pair[] {
  const named = /^(?:named|called|titled|entitled) (.+)$/i.exec(text);
  if (named?.[1]) {
    const fields = /^(?:named|called)/i.test(text) ? ['name', 'title'] : ['title', 'name'];
    return fields.map((field) => pair(field, named[1] ?? '', scope));
  }
  const all = cuts(text, /\s+/).slice(0, MOST_WORDS_OF_A_FIELD + 1);
  const beforeLiteral = all.filter(([, value]) => isLiteral(value));
  return (beforeLiteral.length > 0 ? beforeLiteral : all)
    .filter(
      ([field, value]) => !field.endsWith(',') && !/^(?:to|with|as|is|of|set to|=) /.test(value),
    )
    .map(([field, value]) => pair(field, value, scope));
}

export function fieldFirst(text: string, scope: Scope): Pair[] {
  const marked = cuts(text, FIELD_THEN_VALUE).map(([field, value]) => pair(field, value, scope));
  const reversed = cuts(text, /\sas(?=\s)/).map(([value, field]) => pair(field, value, scope));
  return [...marked, ...reversed, ...juxtaposed(text, scope)];
}

export function valueFirst(text: string, scope: Scope, separator: RegExp): Pair[] {
  return cuts(text, separator).flatMap(([value, field]) => {
    // In `the password "x" into both fields`, the words before the quotation only say what it is.
    const quoted = /^(?:the|an?|my|your) [\w ]+ (\S)$/.exec(value)?.[1];
    const isIntroduced =
      quoted && isLiteral(quoted) && !/\b(?:of|in|from|for|with|to)\b/.test(value);
    return [pair(field, isIntroduced ? quoted : value, scope)];
  });
}
