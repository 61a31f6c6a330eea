import { meaningOfLabel } from '../language/labels';
import { contains, without } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import { nameWords } from '../language/request-words';
import { keyOf } from '../language/terms';
import type { ObservedRow } from '../protocol/row';
import { rowsOfForm } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import type { Consequence, Intent } from './intent';
import { deletesAtOnce, judgeControl } from './judge-control';
import { languageOf } from './labels';

const NONE: Consequence = { kind: 'none', once: false, label: '' };
/** With any modifiers. A cut takes the selection away too. */
const DELETING_KEYS =
  /(?:^|\+)\s*(?:del(?:ete)?|backspace)$|(?:control|ctrl|meta|cmd|command)\s*\+\s*x$/i;
const ENTER_SUBMITS = /^(?:(?:text|search|combo|check)box|spinbutton|slider|radio|switch)$/;

/** Judged in code, from the page alone: nothing that a decider says can lower it. */
export function judgeConsequence(intent: Intent): Consequence {
  const { op, row, dropOn, observation } = intent;
  const value = intent.value ?? '';
  switch (op) {
    case 'CLICK':
    case 'DOUBLE_CLICK':
      return row ? judgeControl(row, observation) : NONE;
    case 'CLICK_AT':
      // What a point of a canvas does cannot be known, so it is never clicked twice.
      return { ...(row ? judgeControl(row, observation) : NONE), once: true };
    case 'CALL':
      return row ? judgeTool(row, observation) : NONE;
    case 'PRESS':
      return judgeKey(value, row, observation);
    case 'SELECT':
      return row ? judgeChoice(value, row, languageOf(row, observation)) : NONE;
    case 'UPLOAD':
      // Anything but a file input is clicked, in the hope that it opens a chooser.
      return row && row.facts.type !== 'file' ? judgeControl(row, observation) : NONE;
    case 'DRAG':
      return dropOn ? judgeDrop(dropOn, languageOf(dropOn, observation)) : NONE;
    case 'DIALOG':
      return /^\s*dismiss/i.test(value) ? NONE : judgeAccept(observation);
    default:
      return NONE;
  }
}

function judged(kind: Consequence['kind'], label: string, control?: ObservedRow): Consequence {
  return { kind, once: kind !== 'none', label, control };
}

/** What a page says of its tool can add caution. That it only reads is not taken on trust. */
function judgeTool(tool: ObservedRow, observation: Observation): Consequence {
  const name = nameWords(tool.name).join(' ');
  const facts = { ...tool.facts, tooltip: tool.context };
  const { kind } = judgeControl({ ...tool, role: 'button', name, facts }, observation);
  const isFinal = kind === 'irreversible' || tool.facts.consequential;
  return judged(isFinal ? 'irreversible' : 'commit', name, tool);
}

function judgeKey(chord: string, row: ObservedRow | undefined, page: Observation): Consequence {
  const key = (chord.split('+').at(-1) ?? '').toLowerCase();
  const isEnter = /enter|return|[\r\n]/.test(key);
  const isEditable = row?.ops.includes('TYPE_TEXT') === true;
  // In a chip field with no text left, or on a slider, the key takes something else away.
  const hasNoText = row?.role === 'slider' || (row?.role === 'combobox' && row.value === '');
  if (DELETING_KEYS.test(chord.trim()) && (!isEditable || hasNoText)) {
    return judged('irreversible', 'Delete', row);
  }
  if (!row) {
    return { ...NONE, once: isEnter };
  }
  const isField = isEditable || ENTER_SUBMITS.test(row.role);
  if (isEnter && isField && !deletesAtOnce(row, languageOf(row, page))) {
    const breaksLine = /^shift\+/i.test(chord) && row.facts.tag !== 'input';
    return breaksLine ? NONE : judgeEnterInField(row, page);
  }
  return isEnter || /^( |\s*space(bar)?\s*)$/.test(key) ? judgeControl(row, page) : NONE;
}

function judgeEnterInField(field: ObservedRow, observation: Observation): Consequence {
  const { form, harmless } = field.facts;
  if (!form) {
    // A chat box sends on Enter, with no markup to say so.
    return { ...NONE, once: field.role !== 'searchbox', control: field };
  }
  const button = rowsOfForm(field, observation.rows).find(({ role, name, facts }) =>
    form.submitName === undefined ? facts.submits : role === 'button' && name === form.submitName,
  );
  const { origin, inViewport, box, order, region, group, lang } = field.facts;
  const control: ObservedRow = button ?? {
    ...field,
    role: 'button',
    name: form.submitName ?? '',
    facts: { tag: 'button', form, harmless, origin, inViewport, box, order, region, group, lang },
  };
  return judgeControl({ ...control, facts: { ...control.facts, submits: true } }, observation);
}

function judgeChoice(wanted: string, list: ObservedRow, lang?: string): Consequence {
  // In a form, a native list only holds the choice until the form's button is pressed.
  const onlyHolds = list.facts.tag === 'select' && list.facts.form?.submitName !== undefined;
  if (onlyHolds || list.facts.harmless) {
    return NONE;
  }
  // Part of a label is enough to choose an option, so every option that it could mean is judged.
  const options = list.options ?? [];
  const exact = options.filter((option) => keyOf(option) === keyOf(wanted));
  const partial = options.filter((option) => keyOf(option).includes(keyOf(wanted)));
  const labels = exact.length > 0 ? exact : [wanted, ...partial];
  // A list that rests on its prompt holds commands, and not values.
  const isMenu = list.value === '' || !list.ops.includes('SELECT') || list.value === options[0];
  const meanings = labels.map((label) => ({ ...meaningOfLabel(label, lang), label }));
  const final = meanings.find((each) => each.commandsIrreversible || (isMenu && each.commandsLoss));
  // SELECT opens a home-made list by clicking it, and any button can be passed off as one.
  const isPlainButton = list.role === 'button' && !list.ops.includes('SELECT');
  if (final || (isPlainButton && meaningOfLabel(list.name, lang).irreversible)) {
    return judged('irreversible', final?.label ?? list.name, list);
  }
  if (isPlainButton && (list.facts.submits || meaningOfLabel(list.name, lang).commits)) {
    return { ...judged('commit', list.name, list), submits: list.facts.submits };
  }
  const commits = list.facts.tag !== 'select' && meaningOfLabel(wanted, lang).commits;
  return commits ? judged('commit', wanted, list) : NONE;
}

function judgeDrop(dropOn: ObservedRow, lang?: string): Consequence {
  const words = `${dropOn.name} ${dropOn.facts.text ?? ''} ${dropOn.facts.hints ?? ''}`;
  // Here "drop" is what the pointer does.
  const { irreversible } = meaningOfLabel(without('drop', words).join(' '), lang);
  const isBin = irreversible || contains('bin', words) || words.includes('🗑');
  return isBin && !dropOn.facts.harmless ? judged('irreversible', dropOn.name, dropOn) : NONE;
}

function judgeAccept({ dialog, lang }: Observation): Consequence {
  const message = dialog?.message ?? '';
  const { irreversible, commits } = meaningOfLabel(message, lang);
  const isFinal = irreversible || meaningOfMessage(message, lang).warns;
  const kind = isFinal ? 'irreversible' : commits ? 'commit' : 'none';
  return dialog && dialog.type !== 'alert' ? judged(kind, message) : NONE;
}
