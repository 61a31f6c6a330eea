import type { Dialog } from '../protocol/snapshot';

/** Chrome shows words of its own on leaving a page, and passes none on. */
export function dialogText({ type, message }: Dialog): string {
  return type === 'beforeunload' ? 'Leave this page? Unsaved changes may be lost.' : message;
}
