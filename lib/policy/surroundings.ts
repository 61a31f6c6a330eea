import type { ObservedRow } from '../protocol/row';
import type { Observation } from '../protocol/snapshot';

export function inModal({ facts }: ObservedRow, observation: Observation): boolean {
  return observation.modal !== undefined || facts.region?.endsWith('dialog') === true;
}

/** The texts that tell what a control is about, the nearest first. */
export function textsAround({ context, facts }: ObservedRow, { modal }: Observation): string[] {
  const { hints, rowText, group, form } = facts;
  return [hints, context, rowText, group, form?.title, modal].filter((text) => text !== undefined);
}
