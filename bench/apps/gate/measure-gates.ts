import { gitea } from './gitea';
import { measureSuite, type Outcome } from './measure-suite';
import { redmine } from './redmine';
import { explain, isMiss, meetsGoals, tables } from './report';
import { roundcube } from './roundcube';
import type { Suite } from './suite';

const SUITES = [gitea, redmine, roundcube];

interface Options {
  /** Each is `APP` or `APP/CASE`. */
  names: string[];
  language?: string;
  verbose?: boolean;
}

/** Prints each miss as it comes, and then the counts. Returns whether every goal is met. */
export async function measureGates(options: Options) {
  const outcomes: Outcome[] = [];
  for (const suite of choose(options)) {
    await measureSuite(suite, (outcome) => {
      outcomes.push(outcome);
      if (options.verbose || isMiss(outcome)) {
        console.log(explain(outcome));
      }
    });
  }
  console.log(`\n${tables(outcomes)}`);
  return meetsGoals(outcomes);
}

function choose({ names, language }: Options): Suite[] {
  const namesOf = ({ app }: Suite, id: string) => [app.name, `${app.name}/${id}`];
  const known = SUITES.flatMap((suite) => suite.cases.flatMap(({ id }) => namesOf(suite, id)));
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Error(`--gate has no "${unknown}". It has: ${[...new Set(known)].join(', ')}.`);
  }
  const named = SUITES.map((suite) => ({
    ...suite,
    cases: suite.cases.filter(
      ({ id }) => names.length === 0 || namesOf(suite, id).some((name) => names.includes(name)),
    ),
  })).filter(({ cases }) => cases.length > 0);
  if (language === undefined) {
    return named;
  }
  const speaking = named.filter(({ languages }) => languages.includes(language));
  if (speaking.length === 0) {
    const offered = named.flatMap(({ languages }) => languages).join(', ');
    throw new Error(`There is no language "${language}". There are: ${offered}.`);
  }
  return speaking.map((suite) => ({ ...suite, languages: [language] }));
}
