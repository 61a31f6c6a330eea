import {
  entryPages,
  mayHaveShot,
  type ReceiptSource,
  type ReportPart,
  receiptPages,
} from './source';

/** The viewer and its data as one HTML file, piece by piece. `built` reads one of the viewer's files. */
export async function* reportParts(
  source: ReceiptSource,
  built: (name: string) => Promise<string>,
  runId?: string,
): AsyncGenerator<string> {
  const script = (await built('report.js')).replace(/<(?=\/script|!--)/gi, '\\x3c');
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(script));
  const digest = btoa(String.fromCharCode(...new Uint8Array(hash)));
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:">
<title>jevw receipts</title>
<style>${await built('report.css')}</style>
<body data-written="${new Date().toISOString()}">
<noscript>This report is drawn by a script inside it, which needs no network.</noscript>
`;
  for await (const entries of entryPages(source, { run_id: runId })) {
    yield dataBlock({ entries });
    for (const { run_id } of entries.filter(mayHaveShot)) {
      const shot = await source.shot(run_id);
      yield shot ? dataBlock({ shots: { [run_id]: shot } }) : '';
    }
  }
  for await (const receipts of receiptPages(source, runId)) {
    yield dataBlock({ receipts });
  }
  yield `<script>${script}</script>\n`;
}

/** With no `<` in it, nothing that a page wrote can end the block. */
function dataBlock(part: ReportPart): string {
  const json = JSON.stringify(part).replaceAll('<', '\\u003c');
  return `<script type="application/json">${json}</script>\n`;
}
