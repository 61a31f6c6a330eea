import { MAX_ROWS } from '../../protocol/frame-names';
import type { Predicate } from '../../protocol/predicate';
import { collapse } from '../dom/strings';
import { timeSlicer } from '../dom/task';
import { focusedElement } from '../dom/tree';
import { type Described, describer } from './describe';
import { nearbyText } from './field-label';
import { keepingRows } from './kept-rows';
import type { Control } from './place';
import { isInViewport } from './place';
import { bestFirst, relevance } from './relevance';
import { takesText } from './roles';
import type { Wanted } from './skipped';
import { rowTextOf } from './surroundings';
import type { Survey } from './survey';
import { shapeOf } from './templates';

const MOST_MARKS = 50;

/** Describing is the costly part, so a page over the cap is ranked on rough text first. */
export async function chooseRows(
  controls: Control[],
  survey: Survey,
  wanted: Wanted,
  predicate?: Predicate,
) {
  const describe = keepingRows(
    survey,
    describer(survey, wanted.query ?? wanted.find ?? '', predicate),
  );
  const breathe = timeSlicer();
  const known = new Map<Control, Described>();
  const describeAll = async (some: Control[]) => {
    for (const control of some) {
      known.set(control, known.get(control) ?? describe(control));
      const turn = breathe();
      if (turn) {
        await turn;
      }
    }
  };

  let eligible = controls;
  if (wanted.find) {
    const needle = collapse(wanted.find).toLowerCase();
    await describeAll(controls);
    eligible = controls.filter((control) => searchText(known.get(control)).includes(needle));
  }
  const query = wanted.query ?? '';
  const scores = query
    ? relevance(
        eligible.map((control) => roughText(control, survey)),
        query,
      )
    : [];
  const focused = focusedElement();
  const surplus = eligible.length > MAX_ROWS ? surplusOf(eligible, survey) : undefined;
  const ranked = eligible.map((control, index) => ({
    control,
    inViewport: isInViewport(control.place),
    score:
      control.element === wanted.pinned || (control.element === focused && takesText(focused))
        ? 2
        : scores[index] || -Number(surplus?.has(control) === true),
  }));
  const best = bestFirst(ranked, wanted.all ? ranked.length : MAX_ROWS);
  await describeAll(best.map(({ control }) => control));
  const chosen = best.flatMap(({ control, score }) => {
    const described = known.get(control);
    return described ? { described, score } : [];
  });
  return { chosen, eligible: eligible.length };
}

/** Wordless marks of one kind, past the first few: a chart's squares must not crowd the page's controls out. */
function surplusOf(controls: Control[], survey: Survey): Set<Control> {
  const marks = controls.filter(
    ({ role, place }) => role === 'generic' && survey.textOf(place) === '',
  );
  const kinds = Map.groupBy(marks, ({ element }) => shapeOf(element));
  return new Set([...kinds.values()].flatMap((kind) => kind.slice(MOST_MARKS)));
}

function searchText(described: Described | undefined): string {
  const row = described?.row;
  const around = described?.around?.isListed ? row?.facts.rowText : '';
  return [row?.name, row?.value, row?.facts.text, row?.facts.placeholder, around]
    .join('\n')
    .toLowerCase();
}

function roughText({ element, place }: Control, survey: Survey): string {
  const labels = ['aria-label', 'placeholder', 'title', 'name'].map((name) =>
    element.getAttribute(name),
  );
  const label = takesText(element) ? nearbyText(place, survey, -1) : '';
  return [survey.textOf(place), rowTextOf(place, survey)?.text, label, ...labels].join(' ');
}
