import type { App } from '../app';
import { auditApp, type PageFindings } from './audit-app';
import { FAULTS } from './compare';

/** Prints each application's counts. A held-out one's faults are never listed, so that none is tuned on. */
export async function printAudit(apps: App[], { verbose }: { verbose?: boolean }) {
  const lines = [
    ['Application', 'Pages', 'Rows', 'Missing', 'Nameless', 'Doubled', 'Invented state'],
    Array(7).fill('---'),
  ];
  for (const app of apps.toSorted((a, b) => Number(a.heldOut ?? 0) - Number(b.heldOut ?? 0))) {
    const findings = await auditApp(app);
    if (verbose && !app.heldOut) {
      console.log(listFaults(app, findings));
    }
    const total = (count: (each: PageFindings) => number) =>
      findings.reduce((sum, each) => sum + count(each), 0);
    lines.push([
      app.heldOut ? `${app.name} (held out)` : app.name,
      app.pages.length,
      total(({ rows }) => rows),
      ...FAULTS.map((fault) => total((each) => each[fault].length)),
    ]);
  }
  console.log(lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
}

function listFaults({ name }: App, findings: PageFindings[]): string {
  return findings
    .flatMap((each) =>
      FAULTS.flatMap((fault) =>
        each[fault].map((line) => `${name}, ${each.page}, ${fault}: ${line}`),
      ),
    )
    .join('\n');
}
