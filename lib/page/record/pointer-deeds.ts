import type { Point } from '../../protocol/frame';
import { elementAt, holds } from '../dom/tree';
import { type Control, enclosing } from '../see/place';
import { isInput, takesText } from '../see/roles';
import { floats, type Moment } from './choice';
import type { Journal } from './journal';

const DRAG_PX = 20;
const TRAIL_KEPT = 40;

/** Turns the mouse's events into deeds. A press is one as it begins, since many controls act on that. */
export class PointerDeeds {
  readonly #journal: Journal;
  readonly #trail: Element[] = [];
  #press: { moment: Moment; from: Point } | undefined;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  over(element: Element): void {
    this.#trail.push(element);
    this.#trail.splice(0, this.#trail.length - TRAIL_KEPT);
  }

  down(element: Element, { button, x, y }: MouseEvent): void {
    const journal = this.#journal;
    const sight = journal.look();
    const control = sight.controlAt(element);
    // The browser draws these itself, and says what was chosen with an event of its own.
    const isNative = control?.element.localName === 'select' || isInput(control?.element, 'range');
    this.#press = undefined;
    if (button > 2 || isNative) {
      return;
    }
    const moment = journal.draft(button === 2 ? 'RIGHT_CLICK' : 'CLICK', sight, control);
    this.#noteHover(moment);
    journal.add(moment);
    this.#press = { moment, from: { x, y } };
  }

  /** The button is let go, or the browser's own drag ends. */
  up({ x, y }: MouseEvent): void {
    const { moment, from } = this.#press ?? {};
    this.#press = undefined;
    if (!moment?.control || !from || Math.hypot(x - from.x, y - from.y) < DRAG_PX) {
      this.#journal.lookSoon(this.#journal.mayClose ? 0 : undefined);
      return;
    }
    const { control, sight } = moment;
    const under = [elementAt({ x, y }), ...document.elementsFromPoint(x, y)];
    const onto = under
      .map((each) => each && sight.controlAt(each))
      .find((each) => each && each !== control);
    const staysOn = under.some((each) => holds(control.place.element, each));
    const selectsText = takesText(control.element) || getSelection()?.type === 'Range';
    if (onto && !selectsText && moment.deed.target?.row.ops.includes('DRAG')) {
      this.#journal.update(moment, { op: 'DRAG', onto: sight.sight(onto) });
    } else if (!staysOn || (selectsText && control.role === 'generic')) {
      this.#journal.update(moment, { op: 'WAIT' });
    }
  }

  double(): void {
    const { last } = this.#journal;
    if (last?.deed.op === 'CLICK' && last.control) {
      this.#journal.update(last, { op: 'DOUBLE_CLICK' });
    }
  }

  /** A control that was not there until the pointer came needs the pointer to go the same way. */
  #noteHover({ control, sight, deed }: Moment): void {
    const { recent, last } = this.#journal;
    const without = control && recent.findLast((each) => !each.shows(control.place.element));
    if (!control || !without) {
      return;
    }
    const passed = this.#trail.flatMap((each) => sight.controlAt(each) ?? []);
    // A submenu's entry may itself have come since the page was last read.
    const submenu = enclosing(control.place).find(floats)?.element;
    const isEntry = ({ element }: Control) =>
      !!submenu && element.parentElement === submenu.parentElement && !holds(submenu, element);
    const via = passed.findLast((each) => isEntry(each) || without.shows(each.place.element));
    if (!via || via.element === last?.control?.element) {
      return;
    }
    const hover = this.#journal.draft('HOVER', sight, via, { at: deed.at });
    const { ops, facts } = hover.deed.target?.row ?? {};
    const wrapper = via.element.parentElement ?? via.element;
    const isOwn =
      holds(wrapper, control.element) && !holds(wrapper, last?.control?.element ?? null);
    const isPopup = enclosing(control.place).some(
      (each) => floats(each) && !without.shows(each.element),
    );
    if (ops?.includes('HOVER') || (isPopup && (isOwn || facts?.popup))) {
      this.#journal.add(hover);
    }
  }
}
