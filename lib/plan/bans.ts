import { isOneOf } from '../is-one-of';
import { contains, spansOf } from '../language/lexicon';
import { infinitivesOf } from '../language/terms';
import { sourceOf } from '../language/tokens';
import { verbOf } from '../language/verbs';
import type { Permit } from '../protocol/plan';
import { type Clause, clauseOf, namesControl } from './clauses';
import { after, before, joined, listings, split, trimCourtesy, type Words } from './words';

/** "sending it" as "send it". Undefined if the first word is no verb's -ing form. */
export function asCommand([first, ...rest]: Words): Words | undefined {
  const commands = infinitivesOf(first?.key ?? '').map((verb) => joined(verb, rest));
  return commands.find(verbOf);
}

function bansIn(said: Words): Permit[] {
  const clause = clauseOf(trimCourtesy(asCommand(said) ?? said));
  const named = after('touch', clause.words) ?? (namesControl(clause) ? clause.rest : undefined);
  return split(named ?? clause.words, 'or')
    .flatMap((items) => listings(items).flat().map(sourceOf))
    .map((name) => ({ control: name, verb: named ? undefined : name }));
}

/** Some words forbid only before a verb, because they also begin ordinary words. */
function negated(words: Words): Words | undefined {
  const rest = after('negationBeforeVerb', words);
  return after('negation', words) ?? (rest && verbOf(rest) ? rest : undefined);
}

/** "…without sending it", or "tick A but not B". */
function trailingBan({ words, verb = 'set' }: Clause): [asked: Words, spared?: Words] {
  const doing = spansOf('negation', words).find(([, end]) => asCommand(words.slice(end)));
  const mayExclude = !contains('every', words) && !isOneOf(verb, 'set', 'type', 'fill');
  const [start, end] = doing ?? (mayExclude ? spansOf('exclusion', words)[0] : undefined) ?? [];
  const asked = words.slice(0, start);
  return start ? [before('joint', asked) ?? asked, words.slice(end)] : [words];
}

/** Parts what a sentence asks for from what it forbids. */
export function withoutBans(clauses: Clause[]): { wanted: Clause[]; banned: Permit[] } {
  const [wanted, banned]: [Clause[], Permit[]] = [[], []];
  let ban: Words | undefined;
  for (const clause of clauses) {
    const { words, joint = [], verb } = clause;
    const hasComma = joint[0]?.key === ',';
    // "Don't tick A and click B" may forbid both. Only "don't tick A, click B" turns to a command.
    const isCommand = joint.length > 1 || verb === 'type' || namesControl(clause);
    const goesOn = ban && joint.length > 0 && !(hasComma && isCommand && !contains('or', words));
    ban = negated(words) ?? (goesOn ? words : undefined);
    const spared = ban ?? before('untouched', trimCourtesy(after('spare', words) ?? []));
    const [asked, others = spared] = spared ? [] : trailingBan(clause);
    if (goesOn && !hasComma && trimCourtesy(words).length === 1) {
      // One label, as in "Save and close".
      banned.push({ control: `${banned.pop()?.control} ${sourceOf([...joint, ...words])}` });
    } else {
      banned.push(...(others ? bansIn(others) : []));
      wanted.push(...(asked ? [others ? clauseOf(asked, clause.joint) : clause] : []));
    }
  }
  return { wanted, banned };
}
