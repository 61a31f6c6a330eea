import { isOneOf } from '../is-one-of';
import { begins, contains, says } from '../language/lexicon';
import { verbOf } from '../language/verbs';
import { asCommand } from './bans';
import { type Clause, clauseOf } from './clauses';
import { stated } from './read-clause';
import type { Scope } from './scope';
import { after, cuts } from './words';

/** Notes in the scope a clause that only prepares the next one. Returns what is left to carry out, if anything. */
export function readLeadIn(clause: Clause, scope: Scope, next?: Clause): Clause | undefined {
  const { verb, rest, words } = clause;
  if (next && !verb && begins('place', words) && !words.some(({ key }) => key === ',')) {
    scope.within = words;
    return undefined;
  }
  const [tool = rest, use] = cuts(rest, 'purpose').find(([, aim]) => verbOf(aim)) ?? [];
  const givesValue = contains('as', rest) || (contains('for', rest) && !begins('article', rest));
  if (verb === 'use' && (use || (next && !givesValue))) {
    scope.tool = tool;
    return use && clauseOf(use);
  }
  // "Close it by clicking the cross" is that click.
  const [aim, means] = cuts(words, 'means').find(([, how]) => asCommand(how)) ?? [];
  const how = clauseOf(asCommand(means ?? []) ?? []);
  if (aim && isOneOf(how.verb, 'click', 'press', 'choose', 'tick', 'type', 'search')) {
    scope.it = after('find', aim) ?? scope.it;
    return how;
  }
  const isCopied =
    verb === 'copy' && (begins('pronoun', next?.rest ?? []) || !contains('inField', rest));
  const isLookedUp = verb !== 'search' || contains('onThePage', rest);
  const found = isCopied ? rest : isLookedUp ? after('find', words) : undefined;
  if (next && (found || (verb === 'search' ? says : begins)('lookAround', words))) {
    scope.found = found?.length && !says('pronoun', found) ? found : scope.found;
    scope.it = scope.found ?? scope.it;
    return undefined;
  }
  const announces = verb === 'fill' && says('form', rest) && next && stated(next).length > 0;
  return announces ? undefined : clause;
}
