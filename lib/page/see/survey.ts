import type { Box } from '../dom/rect';
import { collapse } from '../dom/strings';
import { renderedChildren, shadowOf } from '../dom/tree';
import type { Edits } from '../watch/edits';
import {
  type Appearance,
  appearanceOf,
  type Inherited,
  inheritedFromPage,
  MAX_DEPTH,
  TOO_DEEP,
} from './appearance';
import { cuesOf, scrolls } from './cues';
import { FarParts } from './far-parts';
import { looksAsBefore, mover, movesWithParent } from './glance';
import { hoverHosts } from './hover-rules';
import { isLigature } from './icon-fonts';
import { forgetBackgrounds, isLegible } from './legibility';
import { gapsAround, isAlike, keptFact, type Place, viewWithin } from './place';
import { controlRole } from './roles';

/** The last survey, and what has happened to the markup since. */
export interface Earlier {
  survey: Survey;
  edits: Edits;
  mayGlance?: boolean;
}

/** A part outside the viewport that was passed over, once the page had proved large. */
export interface Skipped {
  element: Element;
  parent: Place;
  order: number;
  heading?: Place;
}

/**
 * Reading styles and boxes is most of a snapshot's cost. After this many elements, parts far from
 * the viewport are skipped.
 */
const CLOSE_READING_BUDGET = 1500;
/** Leaves room between two places for what a skipped part turns out to hold. */
const ORDER_STEP = 1e-5;
/** Their children are a value or a fallback, not the page's text. */
const OPAQUE = new Set(['textarea', 'select', 'iframe', 'frame', 'object', 'canvas', 'video']);
const HEADING_TAG = /^h[1-6]$/;

const [ELEMENT_NODE, TEXT_NODE] = [1, 3];

/** One pass over the rendered page, through shadow roots: what shows, where, and with what text. */
export class Survey {
  readonly places = new Map<Element, Place>();
  readonly pieces: string[] = [];
  /** The element in which each piece stands. */
  readonly owners: Place[] = [];
  readonly skipped: Skipped[] = [];
  readonly shadowRoots: ShadowRoot[] = [];
  /** Some part was taken over from the last survey, and not read. */
  isGlance = false;
  readonly #hoverHosts = hoverHosts();
  #heading: Place | undefined;
  #farParts: FarParts | undefined;
  #order = 0;
  #step = 1;

  constructor(earlier?: Earlier) {
    forgetBackgrounds();
    if (document.documentElement) {
      this.#visit(document.documentElement, undefined, inheritedFromPage(), earlier);
    }
  }

  /** Reads a skipped part after all. */
  open(part: Skipped): void {
    this.#order = part.order;
    this.#step = ORDER_STEP;
    this.#heading = part.heading;
    this.#visit(part.element, part.parent, part.parent.appearance.inner);
  }

  /** The elements that match, in the document and in the shadow roots that were met, shown or not. */
  select<Found extends Element>(selector: string): Found[] {
    return [document, ...this.shadowRoots].flatMap((root) => [
      ...root.querySelectorAll<Found>(selector),
    ]);
  }

  /** With a newline after each block and a tab after each cell. */
  rawText({ start, end }: Place, limit = Number.POSITIVE_INFINITY): string {
    let text = '';
    for (let index = start; index < end && text.length <= limit; index++) {
      text += this.pieces[index];
    }
    return text;
  }

  /** On one line. A very long text is cut, some way beyond anything that a row would show. */
  textOf(place: Place): string {
    return shortText(place, this);
  }

  /** True if nothing in the element differs from the earlier survey. */
  #visit(
    element: Element,
    parent: Place | undefined,
    inherited: Inherited,
    given?: Earlier,
  ): boolean {
    this.#order += this.#step;
    if (parent && this.#canSkip(element)) {
      this.skipped.push({ element, parent, order: this.#order, heading: this.#heading });
      parent.isRigid = false;
      return false;
    }
    const earlier = given?.edits.changed.has(element) ? undefined : given;
    const before = earlier?.edits.around.has(element)
      ? undefined
      : earlier?.survey.places.get(element);
    const appearance = appearanceOf(element, inherited, before?.appearance.traits.style);
    if (!appearance) {
      parent?.unrendered.push(element);
      return !before;
    }
    const isInPlace = before && parent && before.parent?.element === parent.element;
    if (isInPlace && earlier?.mayGlance && looksAsBefore(before, appearance)) {
      this.#takeOver(before, appearance, parent, earlier.survey);
      return true;
    }
    const tag = element.localName;
    const place = this.#addPlace(element, parent, appearance, before);
    const [opening, closing] = gapsAround(place, tag);
    this.#write(opening, place);
    const holdsSame =
      OPAQUE.has(tag) || appearance.concealed || this.#visitChildren(place, earlier);
    place.end = this.pieces.length;
    this.#write(closing, place);
    if (appearance.visible && (HEADING_TAG.test(tag) || element.role === 'heading')) {
      place.isHeading = true;
      this.#heading = place;
    }
    place.isRigid &&= !place.scroller && place.children.every(movesWithParent);
    if (before && holdsSame && isAlike(before, place)) {
      place.kept = before.kept;
    }
    return place.kept === before?.kept;
  }

  #takeOver(before: Place, now: Appearance, parent: Place, earlier: Survey): void {
    const [, closing] = gapsAround(before, before.element.localName);
    const [from, to] = [before.start, before.end + closing.length];
    const shift = this.pieces.length - from;
    const move = mover(before.appearance.box, now.box);
    const view = viewWithin(parent);
    const copy = (old: Place, holder: Place, box: Box): void => {
      const place: Place = {
        ...old,
        parent: holder,
        appearance: box === old.appearance.box ? old.appearance : { ...old.appearance, box },
        order: this.#order,
        start: old.start + shift,
        end: old.end + shift,
        view,
        heading: this.#heading,
        children: [],
      };
      this.places.set(old.element, place);
      holder.children.push(place);
      for (const child of old.children) {
        this.#order += this.#step;
        copy(child, place, move(child.appearance.box));
      }
      this.#heading = place.isHeading ? place : this.#heading;
    };
    copy(before, parent, now.box);
    for (let index = from; index < to; index++) {
      const owner = earlier.owners[index];
      this.pieces.push(earlier.pieces[index] ?? '');
      this.owners.push((owner && this.places.get(owner.element)) ?? parent);
    }
    this.isGlance = true;
  }

  #addPlace(
    element: Element,
    parent: Place | undefined,
    appearance: Appearance,
    before?: Place,
  ): Place {
    const around = {
      cursor: parent?.appearance.traits.cursor ?? '',
      hoverHost: this.#hoverHosts.has(element),
    };
    const place: Place = {
      element,
      parent,
      appearance,
      order: this.#order,
      start: this.pieces.length,
      end: this.pieces.length,
      role: before ? before.role : controlRole(element),
      cues: appearance.visible ? cuesOf(element, appearance.traits, around) : undefined,
      scroller:
        appearance.visible && appearance.traits.confines && scrolls(element, appearance.traits),
      view: viewWithin(parent),
      heading: this.#heading,
      isHeading: false,
      children: [],
      unrendered: [],
      isRigid: true,
      ownText: '',
      kept: [],
    };
    this.places.set(element, place);
    parent?.children.push(place);
    return place;
  }

  #visitChildren(place: Place, earlier?: Earlier): boolean {
    const { element, appearance } = place;
    if (appearance.inner.depth > MAX_DEPTH) {
      this.#write(element.hasChildNodes() ? TOO_DEEP : '', place);
      return false;
    }
    const shadow = shadowOf(element);
    if (shadow) {
      this.shadowRoots.push(shadow);
      place.isRigid = false;
    }
    let areSame = true;
    for (const child of renderedChildren(element, shadow)) {
      const nodeType = child.nodeType;
      if (nodeType === TEXT_NODE) {
        this.#readText(child as Text, place);
      } else if (nodeType === ELEMENT_NODE) {
        areSame = this.#visit(child as Element, place, appearance.inner, earlier) && areSame;
      }
    }
    return areSame;
  }

  #readText(text: Text, place: Place): void {
    const { data } = text;
    const { element, appearance } = place;
    if (data.trim() === '' || isPicture(data, place)) {
      this.#write(' ', place);
    } else if (isLegible(text, element, appearance)) {
      const keepsLines =
        data.includes('\n') && appearance.traits.style.whiteSpaceCollapse !== 'collapse';
      this.#write(data.replace(keepsLines ? /\t/g : /\s+/g, ' '), place);
    }
  }

  #write(piece: string, owner: Place): void {
    if (piece !== '') {
      this.pieces.push(piece);
      this.owners.push(owner);
      owner.ownText += piece;
    }
  }

  #canSkip(element: Element): boolean {
    if (this.places.size < CLOSE_READING_BUDGET || this.#step === ORDER_STEP) {
      return false;
    }
    this.#farParts ??= new FarParts();
    return this.#farParts.includes(element);
  }
}

/** An icon's written name is no text, except where it is all that a cell says. */
function isPicture(text: string, place: Place): boolean {
  const { element, appearance } = place;
  return (
    isLigature(text, element, appearance.traits.style) &&
    !(element.parentElement?.localName === 'td' && !place.role && !place.cues)
  );
}

const shortText = keptFact((place, survey: Survey) => collapse(survey.rawText(place, 2000)));
