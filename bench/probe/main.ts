import { Command, Option } from 'commander';
import { readModelSettings } from '../../cli/model-settings';
import { reportFailure } from '../../cli/output/report-failure';
import { print, printJson } from '../../cli/output/streams';
import { chooseDecider } from '../../lib/decide/choose';
import { resolveEndpoints } from '../../lib/decide/endpoints';
import { CASES } from './cases';
import { formatReport, summarise } from './report';
import { type Scored, scoreCase, THRESHOLDS } from './score';

export async function main(): Promise<void> {
  const flags = new Command('npm run probe --')
    .description("Measures a decider's first step on saved pages, with no browser.")
    .addOption(new Option('--decider <name>').choices(['local', 'jev', 'llm']).default('local'))
    .option('--json', 'print the totals as JSON')
    .parse()
    .opts<{ decider: 'local' | 'jev' | 'llm'; json?: boolean }>();
  try {
    const endpoints = resolveEndpoints(readModelSettings(process.env));
    const decider = chooseDecider(flags.decider, endpoints, THRESHOLDS);
    const scored: Scored[] = [];
    for (const each of CASES) {
      scored.push(await scoreCase(decider, each));
    }
    if (flags.json) {
      printJson(summarise(decider.name, scored));
    } else {
      print(formatReport(decider.name, scored));
    }
  } catch (error) {
    reportFailure(error, flags);
  }
}
