import { isSearchBox, isTextField } from '../../goal/match/kinds';
import { doubt, finish, MET, type Move, type Scene, withOne } from './move';

const SEND = /^(?:submit|send|ask|search|go)\b|发送|提交/i;

const MOST_TYPINGS = 3;

/** Where the site's predicate names the composer and its button, no words are needed to find them. */
function planByParts(scene: Scene): Move | undefined {
  const part = (name: string) => scene.page.rows.find((row) => row.facts.part === name);
  const [composer, send] = [part('composer'), part('send')];
  const typings = scene.steps.filter((step) => step.receipt.op === 'TYPE_TEXT').length;
  if (scene.steps.some((step) => step.once)) {
    return MET;
  }
  const dismiss = part('dismiss');
  if (dismiss && !scene.steps.some((step) => step.row?.idx === dismiss.idx)) {
    return finish('CLICK', dismiss);
  }
  if (typings > 0 && send) {
    return withOne({ rows: [send] }, 'the send button', scene, (row) => finish('CLICK', row));
  }
  if (!composer || (typings > 0 && composer.value.trim() !== '' && !part('withheld'))) {
    return undefined;
  }
  return typings < MOST_TYPINGS
    ? finish('TYPE_TEXT', composer, scene.task.text ?? scene.task.goal)
    : doubt('blocked', 'The site keeps changing the text of the question, so it was not sent.');
}

/** On a site that answers questions, the goal is typed into the composer and sent. */
export function planQuestion(scene: Scene): Move {
  return planByParts(scene) ?? planByWords(scene);
}

function planByWords(scene: Scene): Move {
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
