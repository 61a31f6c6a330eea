import type { Deed } from '../../protocol/deed';
import { isTicked } from '../../protocol/row-kinds';
import type { Control } from '../see/place';
import type { Registry } from '../see/registry';
import { isEditor, isPicker, isTextField } from '../see/roles';
import { secretKind } from '../see/secrets';
import { editorText } from '../see/values';
import { choiceOf, type Moment, openerOf } from './choice';
import { Sight } from './sight';

/** How long the page has to answer a deed before it is read again. The next deed reads it too. */
const ANSWER_MS = 350;
const MOMENTS_KEPT = 12;

/** The deeds of one document, and what came of each. */
export class Journal {
  /** The page just before the last deed, and as it has been read since. */
  recent: Sight[] = [];
  readonly #registry: Registry;
  readonly #send: (deed: Deed) => void;
  readonly #moments: Moment[] = [];
  readonly #document = Math.random().toString(36).slice(2);
  readonly #changes = new MutationObserver(() => this.#noteChange());
  #count = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(registry: Registry, send: (deed: Deed) => void) {
    this.#registry = registry;
    this.#send = send;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    this.#changes.observe(document, everything);
    this.lookSoon();
  }

  get last(): Moment | undefined {
    return this.#moments.at(-1);
  }

  /** The last click may only close what the one before it opened. */
  get mayClose(): boolean {
    const [opener, last] = [this.#moments.at(-2), this.last];
    return (
      opener?.deed.op === 'CLICK' &&
      (!last?.control || last.control.element === opener.control?.element)
    );
  }

  /** Reads the page, and completes the last deed by it. */
  look(): Sight {
    clearTimeout(this.#timer);
    const sight = new Sight(this.#registry);
    if (this.last) {
      this.#complete(this.last, sight);
    }
    return sight;
  }

  /** Tells how the page stands once it has answered. */
  lookSoon(ms = ANSWER_MS): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.tellView();
      void (ms < ANSWER_MS && this.lookSoon());
    }, ms);
  }

  tellView(): void {
    const sight = this.look();
    this.recent = [...this.recent.slice(0, 2), sight];
    const id = `${this.#document}-${this.#count}-view`;
    this.#send({ id, at: Date.now(), url: location.href, op: 'WAIT', before: sight.view() });
  }

  /** Describes a deed, which counts only once it is added: a press may turn out to be a drag. */
  draft(op: Deed['op'], sight: Sight, control?: Control, more: Partial<Deed> = {}): Moment {
    const found = control ? openerOf(control, this.#moments) : {};
    const deed: Deed = {
      id: '',
      at: Date.now(),
      url: location.href,
      op,
      target: control && sight.sight(control),
      before: sight.view(),
      opener: found.opener?.deed.id,
      ...more,
    };
    return { deed, sight, control, ...found };
  }

  add(moment: Moment): void {
    moment.deed.id = `${this.#document}-${String(++this.#count).padStart(6, '0')}`;
    this.#moments.push(moment);
    this.recent = [moment.sight];
    this.#moments.splice(0, this.#moments.length - MOMENTS_KEPT);
    this.update(moment);
  }

  update({ deed }: Moment, change: Partial<Deed> = {}): void {
    this.#send(Object.assign(deed, change));
    this.lookSoon();
  }

  /** Takes in what a field holds now. An empty one may only have been taken over by the page. */
  noteText(moment: Moment, sight?: Sight): void {
    const { control, deed } = moment;
    const value = control && textOf(control, sight);
    const isUntouched =
      sight &&
      deed.value === undefined &&
      control &&
      value === moment.sight.valueOf(control.element);
    if (control && value !== undefined && !isUntouched && (value !== '' || !sight)) {
      const isSecret = secretKind(control.element, deed.target?.row.name) !== undefined;
      this.#send(Object.assign(deed, { value, isSecret }));
    }
  }

  close(): void {
    this.tellView();
    this.#changes.disconnect();
  }

  #noteChange(): void {
    if (this.last && !this.last.deed.changed) {
      this.#send(Object.assign(this.last.deed, { changed: true }));
    }
  }

  #complete(moment: Moment, now: Sight): void {
    const { deed, control } = moment;
    if (deed.op === 'TYPE_TEXT') {
      this.noteText(moment, now);
      return;
    }
    const again = control?.element.isConnected && now.controlAt(control.element);
    const previous = this.#moments.at(-2);
    const { text, fields } = now.view();
    const isAsBefore =
      previous?.deed.op === 'CLICK' &&
      previous.deed.before?.text === text &&
      deed.before?.text !== text &&
      JSON.stringify(previous.deed.before.fields) === JSON.stringify(fields);
    deed.on = again ? isTicked(now.sight(again).row) : undefined;
    const choice = choiceOf(moment, now) ?? deed.choice;
    this.#send(Object.assign(deed, { choice, closes: isAsBefore || deed.closes }));
  }
}

function textOf({ element, place }: Control, sight?: Sight): string | undefined {
  if ((isTextField(element) || isPicker(element)) && place.element === element) {
    return element.value;
  }
  if (element instanceof HTMLInputElement) {
    return element.value;
  }
  return element instanceof HTMLElement && isEditor(element)
    ? editorText(element)
    : sight?.valueOf(element);
}
