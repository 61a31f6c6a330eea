import { selectsRow } from '../../language/controls';
import { keyNamed } from '../../language/key-names';
import { meaningOfLabel } from '../../language/labels';
import { sourceOf, tokenise } from '../../language/tokens';
import type { Op } from '../../protocol/ops';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isInput, isTickable, rowsOfForm } from '../../protocol/row-kinds';
import { fileLabels } from '../inputs';
import { clip } from '../remote/outgoing';
import { keepBest, keepRelevant, relevanceTo, wordsOfRow } from '../remote/relevance';
import { type Menu, menuOf, type Option } from './menu';
import { rowOptions, type Scene } from './moves';
import type { Spans } from './spans';
import { describeRow } from './state';

const KEYS = 'Escape Enter Tab ArrowDown ArrowUp ArrowLeft ArrowRight Space'.split(' ');

/** The id of the question that gives an operation its value. */
export function valueQuestionId(op: Op, target: number | null): string | undefined {
  const ids: Partial<Record<Op, string>> = {
    TYPE_TEXT: `text_e${target}`,
    SELECT: `option_e${target}`,
    PRESS: 'press_key',
    UPLOAD: 'upload_file',
    DRAG: 'drop_target',
    DIALOG: 'dialog_text',
  };
  return ids[op];
}

/**
 * No question sees another's answer. So each field and list is asked for its own value:
 * a text can never land in a field that it was not meant for.
 */
export function valueMenus(op: Op, targets: ObservedRow[], scene: Scene, spans: Spans) {
  const { task, observation, size } = scene;
  const menu = (row: ObservedRow | null, question: string, options: Option<string>[]) => {
    const id = valueQuestionId(op, row?.idx ?? null);
    return id && options.length > 0 ? [menuOf(id, `For \`goal\`, ${question}`, options)] : [];
  };
  const eachField = (ask: (row: ObservedRow, label: string) => Menu<string>[]) =>
    likeliestFields(targets, scene).flatMap((row) => ask(row, describeRow(row, size)));
  switch (op) {
    case 'TYPE_TEXT':
      return eachField((row, label) =>
        menu(
          row,
          `which text, whole and with nothing extra, belongs in ${label}?`,
          textOptions(spans, scene, row),
        ),
      );
    case 'SELECT':
      return eachField((row, label) =>
        menu(
          row,
          `which option should be chosen in ${label}?`,
          row.options?.length ? listOptions(row, scene) : textOptions(spans, scene, row),
        ),
      );
    case 'PRESS':
      return menu(
        null,
        'which key should be pressed next?',
        plainOptions(keysFor(task.goal), scene),
      );
    case 'UPLOAD':
      return menu(
        null,
        'which file should be attached next?',
        plainOptions(fileLabels(task.files).slice(0, size.options), scene),
      );
    case 'DRAG':
      return menu(
        null,
        'on which row should the dragged row be dropped?',
        rowOptions(op, scene.rows, scene).map((row) => ({ ...row, meaning: String(row.meaning) })),
      );
    case 'DIALOG':
      return observation.dialog?.type === 'prompt'
        ? menu(null, 'which text answers `modal`?', textOptions(spans, scene))
        : [];
    default:
      return [];
  }
}

/** A box gets a question only beside other fields, with which it can be set in one go. */
export function tickMenus(scene: Scene): Menu<string>[] {
  const { rows, size } = scene;
  const isInForm = (box: ObservedRow) =>
    rowsOfForm(box, rows).some((row) => row !== box && isInput(row));
  const boxes = rows.filter(
    (row) => isTickable(row) && !selectsRow(row) && !hasState(row, 'disabled') && isInForm(row),
  );
  const options = [
    { key: 'on', description: 'The goal wants it ticked or chosen.', meaning: 'on' },
    { key: 'off', description: 'The goal wants it not ticked.', meaning: 'off' },
  ];
  return likeliestFields(boxes, scene).map((row) =>
    menuOf(
      `tick_e${row.idx}`,
      `For \`goal\`, how should ${describeRow(row, size)} be left?`,
      options,
      {
        key: 'none',
        description: 'The goal does not speak of it.',
      },
    ),
  );
}

/** Fields that have been filled make way, so a long form is covered as the run goes on. */
function likeliestFields(rows: ObservedRow[], { task, steps, size }: Scene): ObservedRow[] {
  const relevance = relevanceTo(task.goal);
  const isFilled = (row: ObservedRow) =>
    steps.some((step) => step.value && step.row?.idx === row.idx && step.row.name === row.name);
  return keepBest(rows, size.fields, (row) =>
    isFilled(row) ? -1 : relevance(wordsOfRow(row)) + (row.value === '' ? 0.5 : 0),
  );
}

function textOptions(spans: Spans, { size }: Scene, field?: ObservedRow): Option<string>[] {
  // What a page says is never a password or a code of the user's.
  const fromPage = field?.facts.secret ? [] : spans.page.slice(0, size.pageSpans);
  const fromUser = [
    ...spans.given.slice(0, size.goalSpans),
    ...spans.goal.slice(0, size.goalSpans),
  ];
  return [...fromUser, ...fromPage].map(({ text, from }, at) => ({
    key: `t${at}`,
    description: `${JSON.stringify(clip(text, size.label))} (${clip(from, size.label)})`,
    meaning: text,
  }));
}

function listOptions(row: ObservedRow, scene: Scene): Option<string>[] {
  const labels = [...new Set(row.options)].filter(Boolean);
  const kept = keepRelevant(labels, scene.size.options, scene.task.goal);
  return plainOptions(kept, scene).map((option) => ({
    ...option,
    risky: meaningOfLabel(option.meaning).commandsIrreversible,
  }));
}

function plainOptions(texts: string[], { size }: Scene): Option<string>[] {
  return texts.map((text, at) => ({
    key: `o${at}`,
    description: clip(text, size.label),
    meaning: text,
  }));
}

function keysFor(goal: string): string[] {
  const words = tokenise(goal);
  const named = words.flatMap(
    (word, at) => keyNamed(sourceOf(words.slice(at, at + 2))) ?? keyNamed(word.text) ?? [],
  );
  return [...new Set([...KEYS, ...named.slice(0, KEYS.length)])];
}
