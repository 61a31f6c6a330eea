import { says } from '../../language/lexicon';
import { isInViewport } from './place';
import type { Survey } from './survey';

const BUSY = '[aria-busy=true], progress:indeterminate, [role=progressbar]:not([aria-valuenow])';

export function showsBusy(survey: Survey): boolean {
  const saysSo = survey.pieces.some((piece, index) => {
    const owner = survey.owners[index];
    return owner && /(?:…|\.{3})\s*$/.test(piece) && says('loading', piece) && isInViewport(owner);
  });
  return (
    saysSo ||
    [...document.querySelectorAll(BUSY)].some(
      (element) => survey.places.get(element)?.appearance.visible,
    )
  );
}
