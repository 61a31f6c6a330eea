import type { FrameResult } from '../../protocol/frame';
import type { Predicate } from '../../protocol/predicate';
import { findModal } from '../see/modal';
import { childFrames, mainElement } from '../see/page-text';
import type { Registry } from '../see/registry';
import { secretScrubber } from '../see/secrets';
import { pageReach } from '../see/sight';
import { Survey } from '../see/survey';
import { toMarkdown } from './markdown';
import { visibleCopy } from './visible-copy';

/** The main content as Markdown, after the modal's if one is up. */
export async function readPage(
  registry: Registry,
  predicate?: Predicate,
): Promise<FrameResult<'read'>> {
  const survey = new Survey();
  const main = predicate?.answer?.() ?? mainElement();
  const modal = findModal(survey)?.element;
  const roots = modal && !main.contains(modal) ? [modal, main] : [main];
  const parts = [];
  for (const root of roots) {
    const reach = survey.places.get(root)?.parent?.sight.inner ?? pageReach();
    parts.push(toMarkdown(await visibleCopy(root, reach)));
  }
  const scrub = secretScrubber();
  const tables = parts.flatMap((part) => part.tables);
  return {
    url: location.href,
    title: scrub(document.title),
    markdown: scrub(parts.map((part) => part.markdown).join('\n\n')),
    tables: tables.map((table) => ({ ...table, rows: table.rows.map((row) => row.map(scrub)) })),
    frames: childFrames(survey.places.values(), registry),
  };
}
