import type { Sighting, View } from '../../protocol/deed';
import { selfAndAncestors } from '../dom/tree';
import { addContexts } from '../see/context';
import { findControls } from '../see/controls';
import { type Described, describer } from '../see/describe';
import { nearbyText } from '../see/field-label';
import { findModal, isReachable } from '../see/modal';
import { noticesOf } from '../see/notices';
import type { Control } from '../see/place';
import type { Registry } from '../see/registry';
import { takesText } from '../see/roles';
import { secretScrubber } from '../see/secrets';
import { snapshotText } from '../see/snapshot-text';
import { Survey } from '../see/survey';
import { shownValue } from '../see/values';
import { recordOf } from './record-of';
import { selectorsOf } from './selectors';

/** The controls of one role that are described, around the one that was used. */
const MOST_DESCRIBED = 200;

/** The page at one moment, read at once: an event's handlers change it before any `await` is over. */
export class Sight {
  readonly survey = new Survey();
  readonly controls: Control[];
  readonly #registry: Registry;
  readonly #modal = findModal(this.survey);
  readonly #describe = describer(this.survey, '');
  readonly #byElement = new Map<Element, Control>();
  readonly #values = new Map<Element, string>();

  constructor(registry: Registry) {
    this.#registry = registry;
    this.controls = findControls(this.survey).filter(({ place }) =>
      isReachable(place, this.#modal),
    );
    for (const control of this.controls.filter(({ role }) => role !== 'scroller')) {
      for (const element of [control.wrapper, control.place.element, control.element]) {
        this.#byElement.set(element ?? control.element, control);
      }
      if (takesText(control.element) || /^(?:textbox|combobox)$/.test(control.role)) {
        this.#values.set(control.element, shownValue(control, this.survey));
      }
    }
  }

  /** The control that an event at this element works, as its label does. */
  controlAt(element: Element): Control | undefined {
    for (const outer of selfAndAncestors(element)) {
      const labelled = outer instanceof HTMLLabelElement ? outer.control : null;
      const control = this.#byElement.get(outer) ?? (labelled && this.#byElement.get(labelled));
      if (control) {
        return control;
      }
    }
    return undefined;
  }

  shows(element: Element): boolean {
    return this.survey.places.get(element)?.appearance.visible === true;
  }

  /** Undefined for what is no field. */
  valueOf(element: Element): string | undefined {
    return this.#values.get(element);
  }

  /** The control as a snapshot would give it. */
  sight(control: Control): Sighting {
    const peers = this.controls.filter(({ role }) => role === control.role);
    const from = Math.max(0, peers.indexOf(control) - MOST_DESCRIBED / 2);
    const all = peers.slice(from, from + MOST_DESCRIBED).map(this.#describe);
    const own = all.find((each) => each.control === control) ?? this.#describe(control);
    const twins = all.filter(({ row }) => row.name === own.row.name);
    const placeOf = (row: Described['row']) =>
      twins.find((each) => each.row === row)?.control.place;
    addContexts(
      twins.map(({ row }) => row),
      false,
      (row) => nearbyText(placeOf(row) ?? control.place, this.survey, -1),
    );
    return {
      row: { ...own.row, idx: this.#registry.add(control.element), options: undefined },
      selectors: selectorsOf(control.element),
      twin: twins.length > 1 ? [twins.indexOf(own), twins.length] : undefined,
      record: recordOf(own, this.survey),
    };
  }

  view(): View {
    const scrub = secretScrubber();
    const filled = this.controls.filter(({ element }) => this.valueOf(element));
    return {
      text: scrub(snapshotText(this.survey, this.#modal)),
      alerts: noticesOf(this.survey).flatMap(({ text, tone }) =>
        tone === 'success' ? [] : scrub(text),
      ),
      fields: filled.map(this.#describe).map(({ row }) => ({ name: row.name, value: row.value })),
    };
  }
}
