import type { SiteReply, SiteWall } from '../../lib/protocol/frame';
import { isTemporary } from '../protocol/addresses';
import { readAnswer } from './answer';
import { editor, isComputerOn, isGenerating, isUploading } from './composer';
import { progressOf } from './progress';
import { reveal, revealLast } from './scrolling';
import { listedSources } from './sources';
import { lastShown, locate, proseOf } from './turns';
import { lastTyped } from './typed';
import { shownWall, signedOutWall } from './walls';

/** How long a turn may take to show after the send, the app to mount, and an address to become final. */
const PATIENCE_MS = { turn: 15_000, app: 10_000, address: 10_000 };

const FROZEN: SiteWall = {
  error_code: 'run.needs-user',
  message: 'The answer is finished, but the page has stopped showing it. Reload its tab.',
};
const COMPUTER: SiteWall = {
  error_code: 'run.needs-user',
  message: 'Computer is on, so a question would start a long task. Turn it off in the tab.',
};

let completeAt: number | undefined;
let isSeeking = false;

export function isBusy(): boolean {
  const typed = lastTyped();
  const now = performance.now();
  if (shownWall(typed?.turn)) {
    return false;
  }
  if (typed?.sentAt === undefined) {
    return (
      Boolean(typed?.placing) ||
      isGenerating() ||
      isUploading() ||
      (!editor() && now < PATIENCE_MS.app)
    );
  }
  const { found, complete, frozen, generating } = progressOf(typed.turn);
  if (frozen) {
    return false;
  }
  if (!found && !isSeeking) {
    isSeeking = true;
    void reveal(typed.turn).finally(() => {
      isSeeking = false;
    });
  }
  if (!found) {
    return generating || now - typed.sentAt < PATIENCE_MS.turn;
  }
  completeAt = complete ? (completeAt ?? now) : undefined;
  return (
    completeAt === undefined ||
    (isTemporary(location.href) && now - completeAt < PATIENCE_MS.address)
  );
}

export function lastAnswer(): Element | null {
  const turn = lastShown();
  const range = turn && locate(turn);
  const prose = range ? proseOf(range) : [];
  return prose.length === 1 ? (prose[0] ?? null) : null;
}

/** A document that has been loaded since the typing gives its last turn. The DONE check compares. */
export async function reply(): Promise<SiteReply> {
  const typed = lastTyped()?.turn;
  const turn = typed ?? (await revealLast().then(lastShown));
  const sources = listedSources('pane');
  const read = turn && (await readAnswer(turn, sources[0] && { from: 'pane', sources }));
  return read
    ? {
        answer: read.numbered,
        question: read.question,
        sources: read.sources,
        siteChecks: read.site_checks,
      }
    : { answer: '', siteChecks: {} };
}

export async function wall(): Promise<SiteWall | undefined> {
  const typed = lastTyped();
  if (typed?.sentAt !== undefined) {
    return shownWall(typed.turn) ?? (progressOf(typed.turn).frozen ? FROZEN : undefined);
  }
  return shownWall() ?? (await signedOutWall()) ?? (isComputerOn() ? COMPUTER : undefined);
}
