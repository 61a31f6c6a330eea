import type { Harm } from '../../protocol/writes';
import type { Entries } from './entry';

export interface Dropped {
  act: string;
  /** Such as `POST https://shop.example/pay with amount="12"`. */
  requests: string;
}

const READ_ONLY = {
  terminal:
    "To allow it, leave out --read-only, or change the site rules on the extension's options page.",
  pages:
    "To allow it, choose another setting for Writes under More options, or change the site rules on the extension's options page.",
  mcp: 'Only the user can allow it, unless you asked for `read_only` yourself.',
};

/** What the wire gate dropped, and what became of the writes that left. */
export const WRITE_PROBLEMS = {
  'gate.needs-approval/request': (p: Dropped & { harm: Harm }) =>
    `${p.act}? It would send a request that ${p.harm}, and that may not be possible to undo: ${p.requests}. Nothing was sent.`,
  'gate.refused/unasked-write': (p: Dropped) =>
    `${p.act}? It would send ${p.requests}, and the goal does not ask for that. Nothing was sent.`,
  'gate.refused/partly-sent': (p: Dropped) => [
    `${p.act} sent some of its requests before this was dropped: ${p.requests}. Making it again would repeat the others.`,
    'Check the site, and finish it there yourself.',
  ],
  'gate.refused/not-remade': (p: Dropped) => [
    `${p.act} was approved, but the page has changed and it cannot be made again. This was never sent: ${p.requests}.`,
    'Reload the page, and start again.',
  ],
  'gate.read-only/request': (p: Dropped) => [
    `${p.act} would write, so this was not sent: ${p.requests}.`,
    READ_ONLY,
  ],
  'gate.read-only/act': (p: { act: string }) => [
    `${p.act} would write, so it was not done.`,
    READ_ONLY,
  ],
  'gate.read-only/address': (p: { url: string }) => [
    `A request to ${p.url} would write, so it was not made.`,
    READ_ONLY,
  ],
  'gate.read-only/socket': (p: { act: string }) => [
    `${p.act} was not rehearsed. The page holds a WebSocket, and what it sends there cannot be stopped.`,
    'The steps before it were made. Check the page, and run the goal for real.',
  ],
  'gate.read-only/old-extension': () => [
    'The extension in this browser is too old to hold writes back or grade a proof, so nothing was done.',
    'Reload it in chrome://extensions.',
  ],
  'note/rehearsed': (p: Dropped) => `${p.act} would send ${p.requests}. Nothing was sent.`,

  'run.in-doubt/write': (p: { outcome: string }) => [
    p.outcome,
    'It may have been carried out. Check the site before you act again.',
  ],
  'run.blocked/write-failed': (p: { outcome: string }) => `${p.outcome}`,
  'run.blocked/write-dropped': (p: Pick<Dropped, 'requests'>) =>
    `Whatever the page shows, this was never sent: ${p.requests}.`,
  'run.blocked/value-lost': (p: { name: string }) => [
    `The form was saved, but "${p.name}" did not take its new value.`,
    'Check the record before you try again.',
  ],
  'run.blocked/rolled-back': (p: { name: string }) =>
    `The page showed a change after "${p.name}", and then took it back.`,
  'done.unproven/short': (p: { reached: string; wanted: string }) => [
    `The goal's steps were made, but the proof is only "${p.reached}", and "${p.wanted}" was asked for.`,
    'Check the site before you run it again.',
  ],
} satisfies Entries;
