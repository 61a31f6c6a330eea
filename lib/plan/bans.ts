import { begins, contains, isWord, spansOf } from '../language/lexicon';
import { infinitivesOf } from '../language/terms';
import { sourceOf } from '../language/tokens';
import { verbOf } from '../language/verbs';
import type { Permit } from '../protocol/plan';
import { type Clause, clauseOf } from './clauses';
import { after, before, joined, listings, split, trimCourtesy, type Words } from './words';

const NAMES_A_CONTROL = /^(?:click|press|doubleClick|rightClick|hover|tick|untick|choose|open)$/;

/** "sending it" as "send it". Undefined if the first word is no verb's -ing form. */
export function asCommand([first, ...rest]: Words): Words | undefined {
  return infinitivesOf(first?.key ?? '')
    .map((verb) => joined(verb, rest))
    .find(verbOf);
}

function bansIn(said: Words): Permit[] {
  const words = trimCourtesy(asCommand(said) ?? said);
  const { verb = '', rest } = clauseOf(words);
  const named = after('touch', words) ?? (NAMES_A_CONTROL.test(verb) ? rest : undefined);
  return split(named ?? words, 'or')
    .flatMap((items) => listings(items).flat())
    .map((name) => ({ control: sourceOf(name), verb: named ? undefined : sourceOf(name) }));
}

/** 别 forbids only before a verb: it also begins ordinary words. */
function negated(words: Words): Words | undefined {
  const rest = after('negationBeforeVerb', words);
  return after('negation', words) ?? (rest && verbOf(rest) ? rest : undefined);
}

/** "…without sending it", or "tick A but not B". */
function trailingBan(clause: Clause): [asked: Words, spared?: Words] {
  const { words, verb } = clause;
  const doing = spansOf('negation', words).find(([, end]) => asCommand(words.slice(end)));
  const mayExclude = !contains('every', words) && !/^(?:set|type|fill)$/.test(verb ?? 'set');
  const [start, end] = doing ?? (mayExclude ? spansOf('exclusion', words)[0] : undefined) ?? [];
  const asked = words.slice(0, start);
  return start ? [before('joint', asked) ?? asked, words.slice(end)] : [words];
}

/** Parts what a sentence asks for from what it forbids. */
export function withoutBans(clauses: Clause[]): { wanted: Clause[]; banned: Permit[] } {
  const wanted: Clause[] = [];
  const banned: Permit[] = [];
  let isNegated = false;
  for (const clause of clauses) {
    const { words, joint, verb } = clause;
    // "Don't tick A and click B" may forbid both. Only "don't tick A, click B" turns to a command.
    const turns =
      joint?.[0]?.key === ',' &&
      (joint.length > 1 || verb === 'type' || NAMES_A_CONTROL.test(verb ?? '')) &&
      !contains('or', words);
    const goesOn: boolean = isNegated && joint !== undefined && !turns;
    const ban: Words | undefined = negated(words) ?? (goesOn ? words : undefined);
    const spared = begins('spare', words)
      ? before('untouched', trimCourtesy(words.slice(1)))
      : undefined;
    isNegated = ban !== undefined;
    if (
      goesOn &&
      trimCourtesy(words).length === 1 &&
      isWord(joint?.[0]?.key, 'joint') &&
      joint?.[0]?.key !== ','
    ) {
      // One label, as in "Save and close".
      banned.push({
        control: `${banned.pop()?.control} ${sourceOf([...(joint ?? []), ...words])}`,
      });
    } else if (ban ?? spared) {
      banned.push(...bansIn(ban ?? spared ?? []));
    } else {
      const [asked, others] = trailingBan(clause);
      banned.push(...(others ? bansIn(others) : []));
      wanted.push(others ? clauseOf(asked, joint) : clause);
    }
  }
  return { wanted, banned };
}
