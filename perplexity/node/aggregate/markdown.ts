import { oneLine, webUrl } from '../text';
import type { Report } from './aggregate';

const LISTED_SOURCES = 15;

export function markdownReport(report: Report): string {
  const sources = report.top_sources
    .slice(0, LISTED_SOURCES)
    .map(
      ({ url, text, domain, cited_count }, index) =>
        `${index + 1}. ${link(text || domain || url, url)} (cited ${cited_count}x)`,
    );
  const rows = report.queries.map(
    ({ query, mode, sources_count, answer_len }) =>
      `| ${asText(query)} | ${asText(mode)} | ${sources_count} | ${answer_len} |`,
  );
  const totals = [
    `- Total searches: ${report.total_searches}`,
    `- Successful: ${report.successful}`,
    `- Errors: ${report.errors}`,
    `- Unique sources: ${report.unique_sources}`,
  ];
  return [
    section('# Perplexity Search Report', totals),
    section('## Top Sources (by citation frequency)', sources),
    section('## Key Findings', report.key_facts.map(bullet)),
    section('## Suggested Follow-ups', report.follow_up_questions.map(bullet)),
    section('## Query Details', [
      '| Query | Mode | Sources | Answer Len |',
      '| --- | --- | --- | --- |',
      ...rows,
    ]),
  ].join('\n\n');
}

function section(heading: string, lines: string[]): string {
  return `${heading}\n\n${lines.join('\n') || 'None.'}`;
}

function bullet(text: string): string {
  return `- ${asText(text)}`;
}

/** Escapes whatever could open markup, a nested list or another cell. */
function asText(text: string): string {
  return oneLine(text)
    .replace(/[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+#]/gu, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

function link(text: string, href: string): string {
  const address = webUrl(href)?.href.replace(
    /[()\\|`]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return address ? `[${asText(text)}](${address})` : asText(text);
}
