import type { Observation } from '../../protocol/snapshot';

/** The address, the length of the text and 8 hex digits of the title's SHA-256, then any extras. */
export async function stateSignature({ url, text, title, busy }: Observation): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(title));
  const titleHash = new DataView(digest).getUint32(0).toString(16).padStart(8, '0');
  return [url, text.length, titleHash, ...(busy ? ['busy=True'] : [])].join('|');
}
