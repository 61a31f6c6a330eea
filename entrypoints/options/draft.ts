import { entriesOf, isList, type Values } from './form-values';

/** The form's state: what was last read from the store, and what has been typed over it. */
export interface Draft {
  stored: Values;
  edits: Values;
  /** The fields that were saved elsewhere with another value while they were being edited here. */
  clashes: string[];
}

export const EMPTY_DRAFT: Draft = { stored: {}, edits: {}, clashes: [] };

export function shownValues({ stored, edits }: Draft): Values {
  return { ...stored, ...edits };
}

export function withEdit(draft: Draft, name: string, value: string): Draft {
  const { [name]: _, ...others } = draft.edits;
  return {
    ...draft,
    edits: value === (draft.stored[name] ?? '') ? others : { ...others, [name]: value },
  };
}

/** Carries the edits over to settings that another tab has saved, and loses neither's changes. */
export function rebase(draft: Draft, stored: Values): Draft {
  const edits = { ...draft.edits };
  const clashes = new Set(draft.clashes);
  // An address and its key must never come from two tabs, so a server's fields go together.
  const groupOf = (name: string) => /^models\.\w+/.exec(name)?.[0] ?? name;
  const edited = new Set(Object.keys(edits).map(groupOf));
  for (const name of Object.keys({ ...draft.stored, ...stored })) {
    const [before, theirs] = [draft.stored[name] ?? '', stored[name] ?? ''];
    const ours = edits[name] ?? before;
    if (theirs === before || !edited.has(groupOf(name))) {
      continue;
    }
    edits[name] = isList(name) ? mergeLists(name, before, ours, theirs) : ours;
    if (!isList(name) && ours !== theirs) {
      clashes.add(name);
    }
  }
  return { stored, edits, clashes: [...clashes] };
}

/** After a save of `sent`. What was typed while that was under way stays. */
export function afterSave(draft: Draft, sent: Values, stored: Values): Draft {
  const later = Object.entries(draft.edits).filter(([name, text]) => text !== sent[name]);
  return { stored, edits: Object.fromEntries(later), clashes: [] };
}

function mergeLists(name: string, ...texts: [before: string, ours: string, theirs: string]) {
  const [before = [], ours = [], theirs = []] = texts.map((text) => entriesOf(name, text));
  const isRemoved = (entry: string) =>
    before.includes(entry) && !(ours.includes(entry) && theirs.includes(entry));
  // Ours come last, where the typing is.
  const added = theirs.filter((entry) => !ours.includes(entry));
  return [...added, ...ours].filter((entry) => !isRemoved(entry)).join('\n');
}
