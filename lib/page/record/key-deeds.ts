import { collapse } from '../dom/strings';
import { referenced } from '../dom/tree';
import { isInput, isPicker, isTextField, takesText } from '../see/roles';
import type { Moment } from './choice';
import type { Journal } from './journal';

/** With Control or Command, these edit text, or belong to the browser. */
const OWN_SHORTCUTS = /^(?:[acvxzyflnrtw\d+=-]|Arrow.*|Home|End|Backspace|Delete|Tab|Page.*)$/i;
const MODIFIERS = /^(?:Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;
const MOVES = /^(?:Arrow.*|Home|End|Page.*)$/;

function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = [ctrlKey && 'Control', metaKey && 'Meta', altKey && 'Alt'];
  return [...held, shiftKey && key.length > 1 && 'Shift', key].filter(Boolean).join('+');
}

/** Turns keys, and the changes of fields, into deeds. All the typing into a field is one. */
export class KeyDeeds {
  readonly #journal: Journal;
  #isSteered = false;
  /** The time of the last key that was taken for a click. */
  activatedAt = 0;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  key(element: Element, event: KeyboardEvent): void {
    const { key = '', isComposing } = event;
    const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
    const isSteered = this.#isSteered;
    if (MODIFIERS.test(key) || isComposing || element.localName === 'select') {
      return;
    }
    this.#isSteered = key === 'ArrowDown' || key === 'ArrowUp';
    const isCommand = isChord ? !OWN_SHORTCUTS.test(key) : /^(?:Enter|Escape|Tab|F\d+)$/.test(key);
    if (isCommand) {
      this.#command(element, event, isSteered);
    } else if (takesText(element) && !MOVES.test(key)) {
      // An editor may take a key itself, and send no `input` event.
      void (!isChord && this.typing(element));
    } else if (!isChord && !MOVES.test(key) && !isPicker(element)) {
      this.#command(element, event, isSteered);
    }
  }

  /** Begins the deed of typing into a field, unless that is under way. */
  typing(element: Element, isOver = false): Moment | undefined {
    const journal = this.#journal;
    const { last } = journal;
    const isSame = last?.control?.element === element && last.deed.op === 'TYPE_TEXT';
    const isFurther =
      isSame &&
      !isOver &&
      isInput(element, 'text', 'email') &&
      element.value === '' &&
      !!last.deed.value;
    if (isSame && !isFurther) {
      journal.lookSoon();
      return last;
    }
    const sight = journal.look();
    const control = sight.controlAt(element);
    const moment = control && journal.draft('TYPE_TEXT', sight, control, { isFurther });
    if (moment) {
      journal.add(moment);
    }
    return moment;
  }

  input(element: Element): void {
    const journal = this.#journal;
    if (element instanceof HTMLSelectElement) {
      this.#choose(element);
    } else if (isInput(element, 'file')) {
      this.#upload(element);
    } else if (takesText(element) || isPicker(element) || isInput(element, 'range')) {
      const moment = this.typing(element, true);
      void (moment && journal.noteText(moment));
    }
  }

  #choose(list: HTMLSelectElement): void {
    const sight = this.#journal.look();
    const control = sight.controlAt(list);
    for (const [at, { label }] of control ? [...list.selectedOptions].entries() : []) {
      const more = { value: collapse(label), isFurther: at > 0 };
      this.#journal.add(this.#journal.draft('SELECT', sight, control, more));
    }
  }

  /** The click that opened the chooser becomes the upload. */
  #upload(input: HTMLInputElement): void {
    const journal = this.#journal;
    const value = input.files?.[0]?.name;
    const sight = journal.look();
    const control = sight.controlAt(input);
    const { last } = journal;
    if (
      value &&
      last?.control &&
      last.deed.op === 'CLICK' &&
      (!control || control.element === last.control.element)
    ) {
      journal.update(last, { op: 'UPLOAD', value });
    } else if (value && control) {
      journal.add(journal.draft('UPLOAD', sight, control, { value }));
    }
  }

  #command(element: Element, event: KeyboardEvent, isSteered: boolean): void {
    const journal = this.#journal;
    const chord = chordOf(event);
    const { last } = journal;
    const sight = journal.look();
    const [pointed] = referenced(element, 'aria-activedescendant');
    const option = chord === 'Enter' && pointed && sight.shows(pointed) && sight.controlAt(pointed);
    const control = option || sight.controlAt(element);
    const isField =
      !option && (takesText(element) || isPicker(element) || control?.role === 'combobox');
    const isBox = isInput(element, 'checkbox', 'radio');
    const activates = control && !isField && (chord === ' ' || (chord === 'Enter' && !isBox));
    if (activates) {
      this.activatedAt = event.timeStamp;
      journal.add(journal.draft('CLICK', sight, control));
      return;
    }
    // A character that lands on a field which is being drawn may be part of a password.
    if (chord.length === 1 && (isTextField(element) || control?.role === 'textbox')) {
      return;
    }
    const moment = journal.draft('PRESS', sight, isField || isBox ? control : undefined, {
      value: chord,
    });
    const maySuggest = isField && (element.localName === 'input' || control?.role === 'combobox');
    if (maySuggest && /^(?:Enter|Tab)$/.test(chord) && last?.control?.element === element) {
      Object.assign(moment, { opener: last, isSteered: isSteered && chord === 'Enter' });
      moment.deed.opener = last.deed.id;
    } else {
      moment.opener = undefined;
    }
    journal.add(moment);
  }
}
