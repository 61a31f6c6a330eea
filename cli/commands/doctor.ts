import { jevwHome } from '../../host/home';
import { VERSION } from '../../host/installation';
import { type Check, diagnose } from '../../host/setup/diagnose';
import { checkAllModels } from '../check-models';
import { readModelSettings } from '../model-settings';
import { printResult } from '../output/streams';

export async function doctor(flags: { json?: boolean }): Promise<void> {
  const home = jevwHome();
  const checks = [
    ...(await diagnose(home)),
    ...(await checkAllModels(home, readModelSettings(process.env))),
  ];
  const ok = checks.every((check) => check.status !== 'broken');
  const heading = `jevw ${VERSION}, Node ${process.versions.node}, home ${home}`;
  printResult({ ok, version: VERSION, home, checks }, flags, () =>
    [heading, ...checks.map(formatCheck)].join('\n'),
  );
  process.exitCode = ok ? 0 : 1;
}

function formatCheck({ status, name, detail, cure }: Check): string {
  const label = `${status.padEnd(8)}${name.padEnd(14)}`;
  return `${label}${detail}${cure ? `\n${' '.repeat(label.length)}${cure}` : ''}`;
}
