import { keyOf } from './keys';
import type { Scope } from './scope';
import { ANY_VERB } from './verbs';

const PLACE = /^(?:in|on|for|under|within|inside|from|next to) [^,]+$/i;
const PLACE_THEN_VERB =
  /^((?:in|on|for|under) [^,]+?) (?=(?:click|type|enter|select|choose|tick|untick|press) )(.+)$/i;
const TOOL = new RegExp(`^(?:use|using) (.+?)(?: to (${ANY_VERB}.*))?$`, 'i');
const MEANS = /^.+? by (click|press|select|choos|tick|check|typ|enter|tapp|hitt|search)ing (.+)$/i;
const STEMS: Record<string, string> = { choos: 'choose', typ: 'type', tapp: 'tap', hitt: 'hit' };
const USES_IT =
  /^\w+ (?:on )?it\b|^(?:reply|respond) (?:to (?:it|them|him|her)|with|saying)\b|^forward that /;
const FINDING = /^(?:find|locate|look up(?= the .+ the (?:table|page|list)$))(?: (.+))?$/i;
const THERE_IS =
  /^there is (an? .+? (?:called|named|labell?ed) \S)(?: (?:in|on) the \w+| below)?$/i;
/** Looking through tabs, sections and menus is done for any target that is not showing. */
const LOOKING =
  /^(?:(?:expand|open|switch|look|go|browse|navigate|scroll|search)\b.* to (?:find|locate)|(?:navigate|look|browse|go) through .+)$/i;

/** Reads the clauses that only prepare the next one. Returns what is left to parse, if anything. */
export function readLeadIn(text: string, scope: Scope, hasNext: boolean): string | undefined {
  const [, place, placed] = PLACE_THEN_VERB.exec(text) ?? [];
  if (place || (hasNext && PLACE.test(text))) {
    scope.within = place ?? text;
    return placed;
  }
  const [, tool, use] = TOOL.exec(text) ?? [];
  if (tool && (use || hasNext)) {
    scope.tool = tool;
    return use;
  }
  const [, stem = '', means] = MEANS.exec(text) ?? [];
  if (means) {
    const sought = stem === 'search' ? FINDING.exec(text.replace(/ by .*/, ''))?.[1] : undefined;
    return `${STEMS[stem] ?? stem} ${means.replace(/^for it$/, `for ${sought ?? 'it'}`)}`;
  }
  const found =
    FINDING.exec(text) ?? THERE_IS.exec(text) ?? /^copy (?!.* (?:into|to) )(.+)$/i.exec(text);
  if (hasNext && (found || LOOKING.test(text))) {
    scope.subject = found?.[1]?.replace(/^an? /, 'the ') ?? scope.subject;
    return undefined;
  }
  return text;
}

/** "Find the order from Bob and click Refund" means the Refund of that order. Nothing, if the clause has no use for what was found. */
export function withSubject(text: string, scope: Scope): Scope | undefined {
  if (!scope.subject || USES_IT.test(text)) {
    return scope;
  }
  const control = /^(?:click|press|tap|hit|tick) (.+)/i.exec(text)?.[1];
  return control && !keyOf(control) ? { ...scope, within: `for ${scope.subject}` } : undefined;
}
