import type { Seen } from '../page/readers';
import { finalAddress, isTemporary } from '../protocol/addresses';
import type { Params, Result } from '../protocol/methods';
import { isSameText } from '../protocol/same-question';
import { attach } from './files';
import { GateError } from './gate-error';
import { setMode, turnComputerOff } from './mode';
import { setModel } from './model';
import { clearedComposer, open } from './open';
import type { SiteCall } from './site-call';

const TYPINGS = 3;
const COMMIT_MS = 1500;
const ADDRESS_MS = 10_000;

/** Text can show while the editor's own state is empty, and Submit then stays off. */
export function isCommitted(page: Seen, question: string): boolean {
  return isSameText(page.composer ?? '', question) && page.canSubmit;
}

/** Types until the editor holds exactly the question. Each attempt adds its outcome to `tries`. */
export async function type(
  siteCall: SiteCall,
  question: string,
  tries: string[] = [],
): Promise<boolean> {
  for (let typing = 0; typing < TYPINGS; typing++) {
    const outcome = await siteCall.act('TYPE_TEXT', 'composer', { value: question });
    const isOurs = (page: Seen) => isSameText(page.composer ?? '', question);
    const page = await siteCall.pageUntil((seen) => !isOurs(seen) || seen.canSubmit, COMMIT_MS);
    if (isOurs(page)) {
      tries.push(page.canSubmit ? 'committed' : 'Submit stayed off');
      return page.canSubmit;
    }
    tries.push(outcome.detail ?? 'the text changed');
  }
  return false;
}

export async function fill(siteCall: SiteCall, params: Params<'fill'>): Promise<Result<'fill'>> {
  const { mode, model, files } = params;
  const question = params.question.replace(/\r\n?/g, '\n');
  const tries: string[] = [];
  let chips: string[] = [];
  const prepare = async () => {
    await (mode ? setMode(siteCall, mode) : turnComputerOff(siteCall));
    if (model) {
      await setModel(siteCall, model);
    }
    if (files.length > 0) {
      await attach(siteCall, files);
    }
    siteCall.gateState.gate = 'fill';
    chips = (await siteCall.read('state')).chips;
    return type(siteCall, question, tries);
  };

  await clearedComposer(siteCall);
  const before = await siteCall.pageUntil(({ url }) => !isTemporary(url), ADDRESS_MS);
  let isFilled = await prepare();
  // A reload drops the mode and the files, so only a call that can set them again may reload.
  const mayReload =
    before.chips.length === 0 &&
    !isTemporary(before.url) &&
    (mode || (before.mode ?? 'search') === 'search');
  const recovered = !isFilled && Boolean(mayReload);
  if (recovered) {
    await open(siteCall, { reload: true });
    await clearedComposer(siteCall);
    isFilled = await prepare();
  }
  if (!isFilled) {
    throw new GateError(
      'fill.not-committed',
      `The editor did not take the question (${tries.at(-1)}). Reload the tab and try again.`,
    );
  }
  siteCall.gateState.gates.fill = {
    ok: true,
    attempts: tries.length,
    method: 'TYPE_TEXT',
    composer_before: before.composer ?? '',
    tries,
    recovered: recovered || undefined,
  };
  const next = await siteCall.read('nextTurn', question);
  if (!next) {
    throw new GateError(
      'fill.not-committed',
      "The thread's end could not be reached, so a new turn could not be told from the old. Try again.",
    );
  }
  const page = await siteCall.read('state');
  // The site turns a long paste into a file, so the files are those from before the typing.
  const filled_at = new Date().toISOString();
  return { turn: { ...next, url: finalAddress(page.url), files: chips, mode, filled_at } };
}
