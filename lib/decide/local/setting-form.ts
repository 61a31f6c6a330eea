/** Whose a form is, so that "my name" is not a product's, and "the site's name" not a group's. */
import { begins, contains, says } from '../../language/lexicon';
import { addressWords } from '../../language/records';
import type { FindStep, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import type { Observation } from '../../protocol/snapshot';
import { among, canTake, holders } from './holders';
import { absent, MET, type Move, type Scene } from './move';

/** `settings` may be the user's or the site's. */
type Owner = 'own' | 'site' | 'settings' | 'record' | undefined;

function ownerOf(
  { name, facts: { group, form } }: ObservedRow,
  { title, url }: Observation,
): Owner {
  const [heading = ''] = title.split(/ [-–—|‹] /);
  const [near, far] = [`${name} ${group} ${form?.title}`, `${heading} ${addressWords(url)}`];
  const edits =
    (begins('edits', heading) || begins('newThing', heading)) && !says('editsOwn', heading);
  if (/[/=]\d+\b/.test(addressWords(url)) || (edits && !contains('siteSettings', heading))) {
    return 'record';
  }
  const ownerIn = (text: string) =>
    contains('ownWords', text) ? 'own' : contains('siteWords', text) ? 'site' : undefined;
  return ownerIn(near) ?? ownerIn(far) ?? (contains('siteSettings', far) ? 'settings' : undefined);
}

/** The page as a setting's step sees it. A form that was found by looking must be there to change something. */
export function ofSetting(step: Step, scene: Scene): Scene {
  const { page, acts } = scene;
  const isFar = acts.some(({ isLook }) => isLook);
  const keepsChanges = ({ facts: { form } }: ObservedRow) =>
    !form?.native || !form.submitName || contains('keepsChanges', form.submitName);
  const rows = isFar ? holders(step, page.rows, scene).filter(keepsChanges) : page.rows;
  const ownedBy = (...owners: Owner[]) =>
    among(
      rows.filter((row) => owners.includes(ownerOf(row, page))),
      scene,
    );
  if (step.setting === 'any') {
    return ownedBy('own', 'site', 'settings', undefined, isFar ? undefined : 'record');
  }
  const own = ownedBy(step.setting);
  // A form that is nobody's will do only on a page that has no settings to go to.
  const hasSettings =
    isFar ||
    page.links?.some(({ name }) => says('siteSettings', name) || says('ownSettings', name));
  return canTake(step, own) ? own : ownedBy('settings', hasSettings ? 'settings' : undefined);
}

export function findSetting({ sought }: FindStep, scene: Scene): Move {
  const isShowing = scene.upcoming.some((next) => canTake(next, ofSetting(next, scene)));
  return isShowing ? MET : absent(`the setting "${sought?.label}"`);
}
