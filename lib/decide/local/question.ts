import { isSearchBox } from '../../language/controls';
import { begins } from '../../language/lexicon';
import { isTextField } from '../../protocol/row-kinds';
import { doubt, finish, MET, type Move, type Scene, withOne } from './move';

const MOST_TYPINGS = 3;

/** Where the site's predicate names the composer and its button, no words are needed to find them. */
function askByParts(scene: Scene): Move | undefined {
  const part = (name: string) => scene.page.rows.find((row) => row.facts.part === name);
  const [composer, send] = [part('composer'), part('send')];
  const typings = scene.acts.filter((step) => step.receipt.op === 'TYPE_TEXT').length;
  if (scene.acts.some((step) => step.once)) {
    return MET;
  }
  const dismiss = part('dismiss');
  if (dismiss && !scene.acts.some((step) => step.row?.idx === dismiss.idx)) {
    return finish('CLICK', dismiss);
  }
  if (typings > 0 && send) {
    return withOne({ rows: [send] }, 'the send button', scene, (row) => finish('CLICK', row));
  }
  if (!composer || (typings > 0 && composer.value.trim() !== '' && !part('withheld'))) {
    return undefined;
  }
  return typings < MOST_TYPINGS
    ? finish('TYPE_TEXT', composer, scene.task.text)
    : doubt('blocked', 'run.blocked/question-altered');
}

/** On a site that answers questions, the goal is typed into the composer and sent. */
export function askQuestion(scene: Scene): Move {
  return askByParts(scene) ?? askByWords(scene);
}

function askByWords(scene: Scene): Move {
  const typedAt = scene.acts.findLastIndex((step) => step.receipt.op === 'TYPE_TEXT');
  const typed = scene.acts[typedAt];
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
      finish('TYPE_TEXT', row, scene.task.text),
    );
  }
  if (
    scene.acts
      .slice(typedAt)
      .some(
        (step) =>
          step.receipt.op === 'PRESS' ||
          (step.receipt.op === 'CLICK' &&
            (step.once || begins('sendsQuestion', step.row?.name ?? ''))),
      )
  ) {
    return MET;
  }
  const composer = rows.find((row) => row.idx === typed.row?.idx);
  const buttons = rows.filter((row) => row.role === 'button' && begins('sendsQuestion', row.name));
  const plain = buttons.filter((row) => begins('submit', row.name));
  const [button, twin] = plain.length > 0 ? plain : buttons.filter((row) => row.facts.submits);
  if (button && !twin) {
    return withOne({ rows: [button] }, 'the send button', scene, (row) => finish('CLICK', row));
  }
  return composer
    ? finish('PRESS', composer, 'Enter')
    : doubt('low_confidence', 'run.blocked/question-box-gone');
}
