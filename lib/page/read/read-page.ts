import type { FrameResult } from '../../protocol/frame';
import type { Predicate } from '../../protocol/predicate';
import { holds } from '../dom/tree';
import { inheritedFromPage } from '../see/appearance';
import { findModal } from '../see/modal';
import { nameOf } from '../see/names';
import { childFrames, mainElement } from '../see/page-text';
import type { Registry } from '../see/registry';
import { isTextField } from '../see/roles';
import { notePasswordFields, secretKind, secretScrubber } from '../see/secrets';
import { viewerNote } from '../see/snapshot-text';
import { Survey } from '../see/survey';
import { keepArticle } from './article';
import { declaresArticle } from './declares-article';
import { toMarkdown } from './markdown';
import { visibleCopy } from './visible-copy';

/** The main content as Markdown, after the modal's if one is up. */
export async function readPage(
  registry: Registry,
  { whole }: { whole?: boolean },
  predicate?: Predicate,
): Promise<FrameResult<'read'>> {
  const survey = new Survey();
  const answer = predicate?.answer?.();
  const main = answer ?? mainElement();
  const mayCut = !whole && !answer && window === top && declaresArticle();
  let isArticle = false;
  const modal = findModal(survey)?.element;
  const roots = modal && !main.contains(modal) ? [modal, main] : [main];
  noteSecretsByName(survey);
  const parts = [];
  for (const root of roots) {
    const inherited = survey.places.get(root)?.parent?.appearance.inner ?? inheritedFromPage();
    const copy = await visibleCopy(root, inherited);
    isArticle = mayCut && root === main && !(modal && main.contains(modal)) && keepArticle(copy);
    parts.push(toMarkdown(copy));
  }
  return {
    url: location.href,
    title: secretScrubber()(document.title),
    markdown: viewerNote() ?? parts.map((part) => part.markdown).join('\n\n'),
    tables: parts.flatMap((part) => part.tables),
    isArticle,
    frames: childFrames(survey, registry, ({ element }) =>
      roots.some((root) => holds(root, element)),
    ),
  };
}

/** A field may be a secret only by the text that stands beside it. */
function noteSecretsByName(survey: Survey): void {
  notePasswordFields();
  for (const place of survey.places.values()) {
    const { element, role } = place;
    if (role && isTextField(element) && element.value !== '') {
      secretKind(element, nameOf({ element, role, place }, survey));
    }
  }
}
