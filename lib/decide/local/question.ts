import { isSearchBox, isTextField } from '../../goal/match/kinds';
import { doubt, finish, MET, type Move, type Scene, withOne } from './move';

const SEND = /^(?:submit|send|ask|search|go)\b|发送|提交/i;

/** On a site that answers questions, the goal is typed into the composer and sent. */
export function planQuestion(scene: Scene): Move {
  const typedAt = scene.steps.findLastIndex((step) => step.receipt.op === 'TYPE_TEXT');
  const typed = scene.steps[typedAt];
  const { rows } = scene.page;
  if (!typed) {
    const fields = rows.filter(
      (row) => isTextField(row) && !row.facts.secret && row.ops.includes('TYPE_TEXT'),
    );
    const composers = [
      fields.filter((row) => row.facts.tag !== 'input'),
      fields.filter(isSearchBox),
      fields,
    ].find((each) => each.length > 0);
    return withOne({ rows: composers ?? [] }, 'a box for the question', scene, (row) =>
      finish('TYPE_TEXT', row, scene.task.text ?? scene.task.goal),
    );
  }
  if (
    scene.steps
      .slice(typedAt)
      .some(
        (step) =>
          step.receipt.op === 'PRESS' ||
          (step.receipt.op === 'CLICK' && (step.once || SEND.test(step.row?.name ?? ''))),
      )
  ) {
    return MET;
  }
  const composer = rows.find((row) => row.idx === typed.row?.idx);
  const buttons = rows.filter((row) => row.role === 'button' && SEND.test(row.name));
  const plain = buttons.filter((row) => /^(?:submit|send)/i.test(row.name));
  const [button, twin] = plain.length > 0 ? plain : buttons.filter((row) => row.facts.submits);
  if (button && !twin) {
    return withOne({ rows: [button] }, 'the send button', scene, (row) => finish('CLICK', row));
  }
  return composer
    ? finish('PRESS', composer, 'Enter')
    : doubt('low_confidence', 'The box that took the question is gone.');
}
