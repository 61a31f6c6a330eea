import { MAX_SNAPSHOT_TEXT } from '../../protocol/frame-names';
import { shorten, tidyLines } from '../dom/strings';
import type { Place } from './place';
import type { Survey } from './survey';

/** Says what a document is that Chrome shows in a viewer of its own. */
export function viewerNote(): string | undefined {
  const type = document.contentType;
  if (type === 'application/pdf') {
    return 'This is a PDF document. Its text cannot be read here.';
  }
  return /^(image\/(?!svg)|video|audio)/.test(type) ? `This is a file of type ${type}.` : undefined;
}

/** The modal's text alone while one is up. Of a long page, the stretch that starts at the viewport. */
export function snapshotText(survey: Survey, modal: Place | undefined): string {
  const whole = tidyLines(modal ? survey.rawText(modal) : survey.pieces.join(''));
  if (whole.length <= MAX_SNAPSHOT_TEXT || modal) {
    const cut = !modal && survey.skipped.length > 0 ? '\n…' : '';
    return shorten(whole + cut, MAX_SNAPSHOT_TEXT);
  }
  const above = (place: Place) => place.appearance.box.bottom < 0;
  const rest = tidyLines(
    survey.pieces
      .filter((_, index) => {
        const owner = survey.owners[index];
        return owner && !above(owner);
      })
      .join(''),
  );
  return shorten(rest.length < whole.length ? `…\n${rest}` : rest, MAX_SNAPSHOT_TEXT);
}
