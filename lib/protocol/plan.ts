import { onceFor } from '../once-for';
import type { FlowStep } from './flow';
import type { PageOp } from './ops';

/** What a step acts on. In its words, quotation marks are kept and `{NAME}` stands for a variable. */
export interface Target {
  /** What the goal calls it: `the second "Delete" button`. */
  words: string;
  /** Where it is, if the goal says that apart: `for Bob`. */
  within?: string;
}

export interface Value {
  words: string;
  /** The words without their ending, if that may be meant for us: "please", "instead of Porto". */
  shorter?: string;
  /** The ending reads as part of a sentence, so a message keeps it. */
  endsPolitely?: boolean;
  /** The ending is a sentence, which may be a remark or more of the value, even after a name. */
  endsOpenly?: boolean;
  /** The words say where on the page the value is, or how to work it out. They are never typed. */
  described?: boolean;
  /** It joins the values that the field has, as a tag does. */
  joins?: boolean;
  /** It is taken out of them. */
  leaves?: boolean;
  /** The field must hold this now: "from 5 to 7". */
  old?: string;
  /** The goal did not name its field, so a number replaces only a number or nothing, and words only words. */
  isLikeOld?: boolean;
  /** The field is all of its label, and with `option`, that of a list or of radios. */
  onlyIn?: 'field' | 'option';
  /** It is the Yes or No of what the field stands for, which a longer label may say too. */
  isState?: boolean;
  /** It is taken only from a list whose options are known, or from radios. */
  isListed?: boolean;
  casing?: 'upper' | 'lower';
  /** Any suggestion that starts and ends so will do. */
  shape?: { start: string; end: string };
}

/** One way to divide words between a field and its value. */
export interface Pair {
  field?: Target;
  value: Value;
  /** With no field: it is for the only text field, or the only required one, of a form that makes a thing of this sort. */
  onlyFieldFor?: string;
}

/** A commit that the user allows or forbids: by the verb that asks for it, or by its control's name. */
export interface Permit {
  /** The words of a clause from its verb on. Only how they begin counts. */
  verb?: string;
  control?: string;
  /** The control's name may be only a noun, so it permits no button that says that it commits. */
  isNoun?: boolean;
  times?: number;
  every?: boolean;
}

/**
 * What must hold after a step. `acted`: an act on its target had an effect. `finished`: that, and it
 * left nothing waiting, such as a question, a form or more to scroll. `holds`: the target has the
 * value or state. `shown` and `gone`: the page has the target's words, or has not. `answered`: the
 * page answers the question. `written`: the server took a write of the act, or it saved a file.
 * `viewed`: the page is the step's view.
 */
type Postcondition =
  'acted' | 'finished' | 'holds' | 'shown' | 'gone' | 'answered' | 'written' | 'viewed' | 'nothing';

/** One way in which a goal may name a record. With no words, it is the one whose page is open. */
export interface RecordName {
  words?: string;
  /** What sort of thing it is: "ticket". */
  noun?: string;
  /** The words are only part of the record's text: "the printer ticket", "the email from Eva". */
  isPartial?: boolean;
  /** The sort of thing that it is in, as in "from the project". Only its place in that list is meant, and not the record itself. */
  from?: string;
  /** It is a part of the record whose page is open, so no other page is searched. */
  isHere?: boolean;
}

interface Common {
  target?: Target;
  /** The record that it is done to, by the likeliest name first. */
  record?: RecordName[];
  /** It changes a setting: the user's own, the site's, or whichever has that name. */
  setting?: 'own' | 'site' | 'any';
  after: Postcondition;
  permits?: Permit[];
  /** How the page stood and answered when the step was recorded. */
  recorded?: FlowStep;
  /** The row that a model chose for it. While the page has that row, no other is looked for. */
  row?: number;
}

export interface GoStep extends Common {
  kind: 'go';
  op: 'BACK' | 'SCROLL_UP' | 'SCROLL_DOWN';
}

/**
 * Follows one of `ways` to the form that the next step fills. With none, it brings its record onto
 * the page, or else waits for its target's words.
 */
export interface FindStep extends Common {
  kind: 'find';
  ways?: Target[];
  /** The form may be on another page: one that makes a new thing of this sort, or one of settings. So may a list. `place` names what a new thing must go into. */
  sought?: { kind: 'new' | 'setting' | 'list'; words: string; label?: string; place?: string };
  view?: View;
}

/** A section that goes by one of these names, or a list of such things with one filter. */
export interface View {
  names: string[];
  /** Among the settings, it may also go by this alone: "notification" for "notification settings". */
  inSettings?: string;
  filter?: { noun: string; value: string };
}

export interface OpenStep extends Common {
  kind: 'open';
  target: Target;
  state?: 'expanded' | 'collapsed';
}

export interface FieldStep extends Common {
  kind: 'set';
  by: 'typing' | 'choosing' | 'any' | 'searching';
  pairs: Pair[];
  /** Its field is the one that holds the record's name. */
  renames?: boolean;
}

export interface TickStep extends Common {
  kind: 'set';
  by: 'ticking';
  target: Target;
  on: boolean;
  /** `on` is said of what the box stands for, so a box that disables that gets the other state. */
  byMeaning?: boolean;
  except?: Target[];
  /** It covers only the group that the excepted boxes are in. */
  inTheirGroup?: boolean;
  /** The target is all of the box's label: "Public", and not "Public comments". */
  isWhole?: boolean;
  /** It agrees to something, so it is no box in a record's row. */
  isConsent?: boolean;
  /** It is the switch with no words of its own in the record's row. */
  isUnnamed?: boolean;
  /** An adjective of this noun implies the tick, so the box's form must speak of the noun. */
  impliedBy?: string;
}

export interface FileStep extends Common {
  kind: 'set';
  by: 'uploading';
  file: Value;
}

/** Does its verb to a target, whose words begin with the verb. With none, it sends the form just filled. */
export interface DoStep extends Common {
  kind: 'do' | 'create';
  verb: string;
  /** What `create` makes. */
  noun?: string;
  /** It saves the list at hand as a file of this type, or of any if this is empty. */
  format?: string;
}

/** One operation, named outright. */
export interface PressStep extends Common {
  kind: 'press';
  op: PageOp;
  onto?: Target;
  value?: Value;
}

/** With a target, whose words are a question or a label, it gives the page's answer. */
export interface ReadStep extends Common {
  kind: 'read';
  /** The variable that takes the answer, for later steps and the result. */
  into?: string;
  /** Where else the answer may be. Without these, it is looked for only in what the page shows. */
  searches?: FindStep[];
}

type SetStep = FieldStep | TickStep | FileStep;
export type Step = GoStep | FindStep | OpenStep | SetStep | DoStep | PressStep | ReadStep;

/** One instruction. Where its words can be divided in several ways, the page decides. */
export interface Part {
  words: string;
  /** The likeliest first. */
  readings: Step[][];
  /**
   * `loose`: its verb may mean more than these steps ("book a room"). `guess`: its first word is
   * no known verb. `unread`: the steps only say what it permits, and must not be followed.
   */
  certainty: 'sure' | 'loose' | 'guess' | 'unread';
}

/** What a goal, a flow or a list of acts becomes. Plain data. */
export interface Plan {
  parts: Part[];
  forbidden: Permit[];
  /** Its acts were recorded in this browser, and did not come from a file. */
  recordedHere?: boolean;
}

export function stepsOf({ readings }: Part): Step[] {
  return readings.flat();
}

/** It can be answered with no model. */
export function isReadStep(step?: Step): step is ReadStep & { target: Target } {
  return step?.kind === 'read' && step.target !== undefined;
}

/** The variables that a plan fills by reading. */
export function variablesRead({ parts }: Plan): string[] {
  return parts.flatMap(stepsOf).flatMap((step) => (step.kind === 'read' && step.into) || []);
}

/** Whether a step may have to look on other pages. */
export const mayExplore = onceFor(({ parts }: Plan): boolean =>
  parts.flatMap(stepsOf).some((step) => step.record || 'sought' in step || 'searches' in step),
);

/** The words by which a person's choice for a step is remembered. */
export function subjectOf(step: Step): string {
  const [pair] = 'pairs' in step ? step.pairs : [];
  const words = (step.target ?? pair?.field ?? pair?.value)?.words;
  return `${step.kind} ${words ?? ('verb' in step ? step.verb : '')}`;
}

/** "Large in Size": the value as a control's name, and the field as its place. */
export const asControl = onceFor(({ field, value }: Pair): Target => {
  const within = field && `${field.words} ${field.within ?? ''}`;
  return { words: value.shorter ?? value.words, within };
});
