import { contains } from '../../language/lexicon';
import type { Concept } from '../../language/lexicons/en';
import { judgeConsequence } from '../../policy/consequence';
import { allowsOp, type Op, type PageOp } from '../../protocol/ops';
import type { ObservedRow } from '../../protocol/row';
import type { Situation } from '../decider';
import { type Menu, menuOf, type Option } from './menu';
import type { Size } from './size';
import { describeRow } from './state';

/** One answer to `action`, with the further question that gives it a row. Null is the page. */
export interface Move {
  op: Op;
  value?: string;
  targets?: Menu<number | null>;
}

/** The rows that a request shows, and how much it may say of each. */
export interface Scene extends Situation {
  rows: ObservedRow[];
  size: Size;
}

type RowAction = [key: string, op: PageOp, description: string, askedFor?: Concept];

/** Any row takes some of these, so all rows are offered for one only if the goal speaks of it. */
const ROW_ACTIONS: RowAction[] = [
  ['click', 'CLICK', 'Click a link, button, checkbox, tab or option'],
  ['type', 'TYPE_TEXT', 'Type into a field, or set a date or a slider'],
  ['select', 'SELECT', 'Choose an option in a drop-down list'],
  ['press', 'PRESS', 'Press a key, such as Enter in a field that is filled in'],
  ['hover', 'HOVER', 'Point at a row to reveal what it hides', 'aboutHover'],
  ['double_click', 'DOUBLE_CLICK', 'Double-click a row', 'aboutDoubleClick'],
  ['right_click', 'RIGHT_CLICK', 'Right-click a row', 'aboutRightClick'],
  ['drag', 'DRAG', 'Drag a row onto another', 'aboutDrag'],
  ['upload', 'UPLOAD', 'Attach a file that the user gave', 'aboutUpload'],
];
const WHOLE_PAGE: Option<null> = { key: 'page', description: 'The page itself.', meaning: null };

export function possibleMoves(scene: Scene): Option<Move>[] {
  const { dialog, canGoBack } = scene.observation;
  if (dialog) {
    const accept = move('accept_dialog', 'Answer OK to `modal`', { op: 'DIALOG', value: 'accept' });
    const dismiss = move('dismiss_dialog', 'Cancel `modal`', { op: 'DIALOG', value: 'dismiss' });
    return dialog.type === 'alert' ? [accept] : [dismiss, accept];
  }
  return [
    ...ROW_ACTIONS.flatMap((action) => rowMove(action, scene)),
    ...scrollMove('down', scene),
    ...scrollMove('up', scene),
    ...(canGoBack ? [move('back', 'Go back to the previous page', { op: 'BACK' })] : []),
    move('wait', 'Wait, because the page is still loading or working', { op: 'WAIT' }),
    move('done', 'Stop, because every part of the goal has been carried out', { op: 'DONE' }),
  ];
}

export function rowOptions(op: PageOp, rows: ObservedRow[], scene: Scene): Option<number>[] {
  const { observation, size } = scene;
  const value = op === 'PRESS' ? 'Enter' : null;
  return rows.map((row) => ({
    key: `e${row.idx}`,
    description: describeRow(row, size),
    meaning: row.idx,
    risky: judgeConsequence({ op, row, dropOn: row, value, observation }).kind !== 'none',
  }));
}

function move(key: string, description: string, meaning: Move): Option<Move> {
  return { key, description: `${description}.`, meaning };
}

function rowMove([key, op, description, askedFor]: RowAction, scene: Scene): Option<Move>[] {
  const { task } = scene;
  const takesAny = askedFor !== undefined && contains(askedFor, task.goal);
  const rows = scene.rows.filter(
    (row) =>
      (takesAny ? allowsOp(row, op) : row.ops.includes(op)) &&
      !row.state?.includes('disabled') &&
      !(op === 'TYPE_TEXT' && row.state?.includes('readonly')),
  );
  const options = [...rowOptions(op, rows, scene), ...(op === 'PRESS' ? [WHOLE_PAGE] : [])];
  if (options.length === 0 || (op === 'UPLOAD' && task.files.length === 0)) {
    return [];
  }
  const instructions = `Suppose that the next step towards \`goal\` is: ${description}. On which row? Leave alone a row that is already as the goal wants it.`;
  return [move(key, description, { op, targets: menuOf(`${key}_target`, instructions, options) })];
}

function scrollMove(way: 'up' | 'down', scene: Scene): Option<Move>[] {
  const op = way === 'up' ? 'SCROLL_UP' : 'SCROLL_DOWN';
  const key = `scroll_${way}`;
  const description = `Scroll ${way}, because the row that is needed is not in \`rows\``;
  const scrollers = scene.rows.filter((row) => row.ops.includes(op));
  const page = scene.observation.canScroll[way] ? [WHOLE_PAGE] : [];
  if (scrollers.length === 0) {
    return page.map(() => move(key, description, { op }));
  }
  const instructions = `Suppose that the next step towards \`goal\` is to scroll ${way}. What should scroll?`;
  const options = [...page, ...rowOptions(op, scrollers, scene)];
  return [move(key, description, { op, targets: menuOf(`${key}_target`, instructions, options) })];
}
