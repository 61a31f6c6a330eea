export interface Token {
  raw: string;
  terms: string[];
  /** It was quoted or came from a variable, so it is never grammar. */
  literal: boolean;
}

/** The words that name a control: "the second Delete button in Billing". */
export interface Phrase {
  text: string;
  tokens: Token[];
}

export interface Value extends Phrase {
  /** It says where on the page the value is ("the text of the note"), and is not typed as it is. */
  described?: boolean;
  casing?: 'upper' | 'lower';
  /** Any suggestion that fits will do. */
  shape?: { start: string; end: string };
}

/** One way of dividing words between a field and its value. */
export interface Pair {
  field?: Phrase;
  value: Value;
}

export interface ClickAction {
  kind: 'click';
  op: 'CLICK' | 'DOUBLE_CLICK' | 'RIGHT_CLICK' | 'HOVER';
  target: Phrase;
  /** `verb`: the control is named by the goal's verb ("archive Bob"). `place`: "go to Settings". */
  manner?: 'verb' | 'place' | 'expand' | 'collapse' | 'focus';
}

export interface SetAction {
  kind: 'set';
  pairs: Pair[];
  manner: 'type' | 'choose' | 'any' | 'search';
}

export interface TickAction {
  kind: 'tick';
  target: Phrase;
  on: boolean;
  except?: Phrase[];
  /** It covers only the group that the excepted boxes are in. */
  inTheirGroup?: boolean;
  /** The goal only implies the tick, by an adjective of this noun, so the box's form must speak of it. */
  impliedBy?: string;
}

/** Sends what was just filled in. */
export interface SubmitAction {
  kind: 'submit';
  verb: string;
  noun?: string;
}

/** Gets to the form that the next instruction fills, unless it is showing. */
export interface ReachAction {
  kind: 'reach';
  openers: Phrase[];
}

export type Action =
  | ClickAction
  | SetAction
  | TickAction
  | SubmitAction
  | ReachAction
  | { kind: 'press'; key: string; target?: Phrase }
  | { kind: 'scroll'; op: 'SCROLL_UP' | 'SCROLL_DOWN'; toEnd: boolean; target?: Phrase }
  | { kind: 'drag'; target: Phrase; onto: Phrase }
  | { kind: 'upload'; file: string; target?: Phrase; sends: boolean }
  | { kind: 'dialog'; accept: boolean; text?: string }
  | { kind: 'wait'; text?: string; gone?: boolean }
  | { kind: 'back' };

export type Reading = Action[];

export interface Instruction {
  text: string;
  /** The ways of reading it, the likeliest first. None, when it was not understood. */
  readings: Reading[];
  /** Its verb may mean more than one click ("book a room"), so the reading is only a guess. */
  loose?: boolean;
}

export interface Goal {
  instructions: Instruction[];
  /** The controls that the goal says to leave alone. */
  forbidden: Phrase[];
}
