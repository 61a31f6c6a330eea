/** The sections of a site in which an answer is sought, when no record has it. */
import { begins, contains } from '../../language/lexicon';
import { addressWords } from '../../language/records';
import { isPlural, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import type { ReadStep } from '../../protocol/plan';
import { isSafeToLookAt } from '../../resolve/rank-links';
import { explore } from './explore';
import { look, type Move, type Scene } from './move';
import { hasLeads, idsIn } from './record-parts';

const MOST_LOOKS = 14;

/** The page on which the application tells of itself. */
export function aboutPage({ page, looks }: Scene): Move | undefined {
  const link = page.links?.find(
    (each) =>
      begins('aboutPage', each.name) &&
      terms(each.name).length <= 2 &&
      !idsIn(each.url)[0] &&
      isSafeToLookAt(each),
  );
  const wasTried = link?.url === page.url || looks.some(({ value }) => value === link?.url);
  return link && !wasTried ? look('GO', undefined, link.url) : undefined;
}

/** Explores the site's sections, with the leads that were noted before any record was opened. */
export function exploreSections(step: ReadStep, scene: Scene): Move | undefined {
  const { page, looks } = scene;
  const { memo } = looks.findLast(hasLeads) ?? {};
  const start = looks[0]?.before.url ?? page.url;
  const asked = terms(textOf(step.target?.words ?? ''));
  // What one of many records holds is not what the site does, unless the question names that one.
  const links = page.links
    ?.filter(({ url }) => !/#(?!!?\/)/.test(url) && !contains('exporting', addressWords(url)))
    .filter(
      ({ name, url }) =>
        idsIn(url).every((id) => idsIn(start).includes(id)) ||
        (terms(name).some((term) => asked.includes(term) && !isPlural(term)) &&
          terms(name).every((term) => asked.includes(term) || /^\d+$/.test(term))),
    );
  const noted = looks.map((act) => (act === looks.at(-1) && memo ? { ...act, memo } : act));
  const wider = { ...scene, page: { ...page, links }, looks: noted };
  const { searches = [] } = step;
  const isFallback = searches.length > 1 && searches.at(-1)?.sought?.kind === 'setting';
  const first = isFallback ? explore(searches.slice(0, -1), wider, MOST_LOOKS / 2) : undefined;
  // What is asked on a record's page, with no word of settings, is not of the site.
  const goesOn = first?.kind === 'act' && first.leads?.length !== 0;
  return goesOn || (isFallback && idsIn(start)[0]) ? first : explore(searches, wider, MOST_LOOKS);
}
