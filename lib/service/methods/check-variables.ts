import { unknownInGoal, unknownInText } from '../../language/variables';
import { parseGoal } from '../../plan/parse-goal';
import { variablesRead } from '../../protocol/plan';
import { choosePredicate } from '../../protocol/predicate';
import type { RunOptions } from '../../protocol/run';
import { parsePageUrl } from '../../validate/page-url';
import { ProblemError } from '../../wording/word-problem';
import type { Services } from '../state/services';

/** A variable that was forgotten would be typed into the page, braces and all. */
export async function checkVariables(services: Services, options: RunOptions): Promise<void> {
  const { goal, text = '', vars, secrets } = options;
  const read = goal.includes('{') ? variablesRead(parseGoal(goal)) : [];
  const names = [...Object.keys({ ...vars, ...secrets }), ...read];
  const name = unknownInGoal(goal, names) ?? unknownInText(text, names);
  if (name === undefined || (await isQuestion(services, options))) {
    return;
  }
  throw new ProblemError('args.goal/unknown-variable', { name, given: names });
}

/** A question for a site is typed whole, and may well be about braces. */
async function isQuestion({ predicates, sessions }: Services, options: RunOptions) {
  const { url, tab, session, site } = options;
  const tabs = url === undefined ? await sessions.listTabs() : [];
  const addresses = tabs
    .filter((each) =>
      tab === undefined
        ? each.session === session
        : tab === 'active'
          ? each.active
          : each.id === tab,
    )
    .map((each) => each.url);
  return [url === undefined ? '' : parsePageUrl(url), ...addresses].some(
    (address) => choosePredicate(predicates, site, address)?.wordQuestion,
  );
}
