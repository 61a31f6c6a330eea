import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { build as bundle } from 'vite';
import { ROOT } from './commands.mjs';
import { licenceNotices } from './licence-notices.mjs';

/** The receipts viewer as one script and one style sheet, which an HTML report embeds. */
async function bundleReport(outDir) {
  const entry = 'entrypoints/options/report.tsx';
  const notices = licenceNotices();
  await bundle({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [notices.plugin],
    build: {
      target: 'chrome125',
      outDir,
      lib: {
        entry,
        formats: ['iife'],
        name: 'report',
        fileName: () => 'report.js',
        cssFileName: 'report',
      },
    },
  });
  // A report is passed on as one file, so the notices go inside it.
  appendFileSync(
    join(outDir, 'report.js'),
    `\n/*\n${notices.text().replaceAll('*/', '* /').replaceAll('\r', '')}*/\n`,
  );
}

/** Puts them into the built extension, where its own viewer and `jevw receipts --html` find them. */
export const REPORT_HOOKS = {
  'build:done': ({ config }) => bundleReport(join(config.outDir, 'report')),
};
