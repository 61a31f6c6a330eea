import { titleAttribute } from './icons';
import type { Control } from './place';
import type { Survey } from './survey';

/** Names the bare arrows at the two ends of a line of page numbers. `controls` are in reading order. */
export function namePagerArrows(controls: Control[], survey: Survey): void {
  const textOf = ({ place }: Control) => survey.textOf(place);
  // The cells of a table's row may be numbers too.
  const ones = controls.filter(
    (each) => textOf(each) === '1' && !each.element.closest('td, [role=row]'),
  );
  for (const first of ones) {
    const list = first.place.parent?.children[1] ? first.place.parent : first.place.parent?.parent;
    const { top, height } = first.place.appearance.box;
    const line = controls.filter(
      ({ place }) => Math.abs(place.appearance.box.top - top) < height / 2,
    );
    const numbers = line.filter(
      (each) => /^\d+$/.test(textOf(each)) && list?.element.contains(each.element),
    );
    const last = numbers.at(-1) ?? first;
    const [previous, next] = [line[line.indexOf(first) - 1], line[line.indexOf(last) + 1]];
    const isArrow = (each: Control) =>
      textOf(each) === '' && list?.parent?.element.contains(each.element) && isUnnamed(each);
    if (last !== first && previous && next && isArrow(previous) && isArrow(next)) {
      previous.name = 'previous page';
      next.name = 'next page';
    }
  }
}

function isUnnamed({ element, role }: Control): boolean {
  return (
    /^(?:button|link|generic)$/.test(role) &&
    !element.ariaLabel &&
    !titleAttribute(element) &&
    !element.querySelector('[aria-label], [title], [alt]')
  );
}
