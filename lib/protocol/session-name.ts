/** `jev-` and the first 12 hex digits of the goal's SHA-1. */
export async function defaultSessionName(goal: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(goal));
  const bytes = Array.from(new Uint8Array(digest, 0, 6));
  return `jev-${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
