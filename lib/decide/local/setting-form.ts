/** Whose a form is, so that "my name" is not a product's, and "the site's name" not a group's. */

import { hasSaveApart } from '../../language/controls';
import { begins, contains, isWord, says, without } from '../../language/lexicon';
import { addressWords, isWithin } from '../../language/records';
import { isPlural, singular, singulars, terms } from '../../language/terms';
import type { FindStep, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import type { Observation } from '../../protocol/snapshot';
import { among, canTake, holders, isAboutPerson } from './holders';
import { absent, MET, type Move, type Scene } from './move';

const LONGEST_NAME = 8;

/** `settings` may be the user's or the site's. */
type Owner = 'own' | 'site' | 'settings' | 'record' | undefined;

function ownerOf(
  { name, facts: { group, form } }: ObservedRow,
  { title, heading: shown = '', url, links = [] }: Observation,
): Owner {
  const [heading = ''] = title.split(/ [-–—|‹] /);
  const [near, far] = [
    `${without('article', name).join(' ')} ${without('program', `${group} ${form?.title}`).join(' ')}`,
    `${heading} ${shown} ${addressWords(url)}`,
  ];
  const edits =
    (begins('edits', heading) || begins('newThing', heading)) && !says('editsOwn', heading);
  if (links.some((link) => link.url === url && says('ownPage', link.name))) {
    return 'own';
  }
  // In `/ann/notes/settings`, the names before the settings say whose they are.
  const path = new URL(url).pathname.split('/').filter(Boolean);
  const names = path.slice(
    0,
    Math.max(
      0,
      path.findIndex((part) => says('siteSettings', part)),
    ),
  );
  const isNested =
    names.length > 1 &&
    !(['ownWords', 'userPath', 'siteWords'] as const).some((each) =>
      contains(each, names.join(' ')),
    );
  if (
    isNested ||
    ([heading, shown].some(
      (each) => begins('holdsThings', each) && contains('settingsWord', each),
    ) &&
      !contains('siteWords', `${heading} ${shown}`)) ||
    /[/=]\d+\b/.test(addressWords(url)) ||
    (edits && !contains('siteSettings', heading))
  ) {
    return 'record';
  }
  const ownerIn = (text: string) =>
    contains('ownWords', text) ? 'own' : contains('siteWords', text) ? 'site' : undefined;
  return ownerIn(near) ?? ownerIn(far) ?? (contains('siteSettings', far) ? 'settings' : undefined);
}

const pathOf = (url: string) => addressWords(url).replace(/\?.*/, '');

/** The page is another of the project, or the like, in which the run began. */
function isAtHome({ page: { url }, acts }: Scene): boolean {
  const start = acts[0]?.before.url ?? url;
  const parts = start.replace(/\?.*/, '').split('/').filter(Boolean);
  // From one page of its settings, the others are the same thing's.
  const end = parts.findIndex((part, at) => at > 2 && says('siteSettings', part));
  const home = end < 0 ? start : `${parts[0]}//${parts.slice(1, end).join('/')}`;
  const path = terms(pathOf(home));
  const numbersIn = (address: string) => terms(pathOf(address)).filter((term) => /\d/.test(term));
  const [next = ''] = terms(pathOf(url)).slice(path.length);
  const isNamed = !isPlural(path.at(-1) ?? '') && isWord(next, 'editButtons', 'siteSettings');
  const isOne =
    numbersIn(home).length > 0 || (path.length > 0 && (isNamed || !path.some(isPlural)));
  return isOne && isWithin(url, home) && numbersIn(url).length === numbersIn(home).length;
}

/** The page as a setting's step sees it. A form that was found by looking must be there to change something. */
export function ofSetting(step: Step, scene: Scene): Scene {
  const { page, acts } = scene;
  const isFar = acts.some(({ isLook }) => isLook);
  const keepsChanges = (row: ObservedRow) => {
    const { native, submitName } = row.facts.form ?? {};
    return (
      !native || !submitName || contains('keepsChanges', submitName) || hasSaveApart(row, page.rows)
    );
  };
  // A long label is a sentence about its field, and only its first words are the field's name.
  const fields =
    'pairs' in step ? step.pairs.flatMap(({ field }) => terms(field?.words ?? '').slice(-1)) : [];
  const isNamedSo = ({ name }: ObservedRow) =>
    fields.length === 0 ||
    terms(name).length <= LONGEST_NAME ||
    fields.some((field) => singulars(name).slice(0, LONGEST_NAME).includes(singular(field)));
  // A list's filter is nobody's setting.
  const near = page.rows.filter(
    ({ facts: { form } }) =>
      step.setting === 'any' || !(form?.search || says('searchField', form?.submitName ?? '')),
  );
  const rows = (isFar ? holders(step, page.rows, scene).filter(keepsChanges) : near).filter(
    (row) => isNamedSo(row) && !isAboutPerson(row, scene),
  );
  // A number that the site added to the address that was asked for is that of its one set of settings.
  const url = page.url.replace(/\d+\/?$/, '');
  const way = acts.findLast(({ before }) => before.url !== page.url);
  // The link that led here may have said whose page it is, and be gone with its menu.
  const links = [...(page.links ?? []), { name: way?.row?.name ?? '', url: page.url }];
  const shown = way?.value === url ? { ...page, url } : { ...page, links };
  const ownedBy = (...owners: Owner[]) =>
    among(
      rows.filter((row) => owners.includes(ownerOf(row, shown))),
      scene,
    );
  if (step.setting === 'any') {
    return ownedBy(
      'own',
      'site',
      'settings',
      undefined,
      isFar && !isAtHome(scene) ? undefined : 'record',
    );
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
