import { begins, contains } from '../../language/lexicon';
import { addressWords, namesOthers, speaksOf, titlesOf } from '../../language/records';
import { mentions } from '../../language/terms';
import { narrow } from '../../language/values';
import type { DoStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { inSameForm, isInput, isTicked } from '../../protocol/row-kinds';
import { isSiteWide } from '../../resolve/record-items';
import { absent, advance, MET, type Move, prepare, type Scene, wasTried } from './move';
import { opensMenu } from './record-page';

const MOST_ACTS = 5;

/** Met on a page whose title, address or headings speak of these things. */
export function findList(noun: string, { page }: Scene): Move {
  const headings = page.rows.flatMap(({ facts }) => (facts.column && facts.group) || []);
  const isThere = [titlesOf(page), addressWords(page.url), ...headings].some((text) =>
    speaksOf(text, noun),
  );
  return isThere ? MET : absent(`a list of ${noun}`);
}

/** The format is a link of its own, or a choice beside an Export button, or behind one. */
export function exportList({ format = '' }: DoStep, scene: Scene): Move {
  const { page, tried, made, revealed } = scene;
  if (
    tried.some(({ receipt }) => receipt.effects.includes('download')) ||
    tried.length >= MOST_ACTS
  ) {
    return MET;
  }
  const usable = page.rows.filter(
    (row) =>
      !wasTried(scene, row) &&
      !contains('uploadButton', row.name) &&
      !(
        begins('exportVerb', row.name) &&
        namesOthers(row.name, `${scene.task.goal} ${titlesOf(page)}`)
      ),
  );
  const exports = usable.filter((row) => !isInput(row) && begins('exportVerb', row.name));
  const isOption = (option: string) => option === format || mentions(option, format);
  const list = page.rows.find(({ options }) => options?.some(isOption));
  const radio = page.rows.find(({ role, name }) => role === 'radio' && isOption(name));
  const buttonOf = (field?: ObservedRow) =>
    exports.find(
      (row) => row.role === 'button' && (field ? inSameForm(row, field) : revealed.includes(row)),
    );
  const button = buttonOf(list ?? radio);
  if (button && list && !isOption(list.value)) {
    return prepare('SELECT', list, list.options?.find(isOption));
  }
  if (button && radio && !isTicked(radio)) {
    return prepare('CLICK', radio);
  }
  const named = usable.filter(
    (row) =>
      !isInput(row) &&
      !row.ops.includes('UPLOAD') &&
      !row.facts.column &&
      mentions(row.name, format),
  );
  const last = list || radio || made.length > 0 ? button : undefined;
  const any = format === '' && made.length === 0 ? exports[0] : undefined;
  const row =
    last ??
    any ??
    (made.length > 0 ? undefined : narrow(named, (each) => exports.includes(each))[0]);
  const [way] = narrow(
    [...exports.filter(({ facts }) => !facts.submits), ...usable.filter(opensMenu)],
    (each) => !isSiteWide(each),
  );
  return row
    ? advance('CLICK', row)
    : made.length > 0
      ? MET
      : absent(`a way to export${format && ` as ${format}`}`, way && prepare('CLICK', way));
}
