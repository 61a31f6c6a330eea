import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { JevwError } from '../../lib/protocol/errors';
import { parsePageUrl } from '../../lib/validate/page-url';
import { DEFAULT_BASE_URL } from '../protocol';

/** The `PERPLEXITY_` variables. An empty or unreadable value is unset. */
export function readSettings(env: NodeJS.ProcessEnv) {
  const text = (name: string) => env[`PERPLEXITY_${name}`]?.trim() || undefined;
  const number = (name: string, form: RegExp) =>
    form.test(text(name) ?? '') ? Number(text(name)) : undefined;
  const consoleHome = text('CONSOLE_HOME') ?? join('~', '.perplexity-console');
  return {
    baseUrl: baseUrl(text('BASE_URL') ?? DEFAULT_BASE_URL),
    sessionPrefix: text('SESSION_PREFIX') ?? 'perplexity',
    retries: number('MAX_RETRIES', /^\d{1,6}$/) ?? 3,
    delay: number('BATCH_DELAY', /^(\d{1,5}|\d{0,5}\.\d+)$/) ?? 3,
    progress: text('BATCH_PROGRESS_FILE') ?? '.batch_progress',
    consoleHome: resolve(consoleHome.replace(/^~(?=$|[/\\])/, homedir)),
    judge: /^(1|true|yes|on)$/i.test(text('CONSOLE_JUDGE') ?? ''),
  };
}

/** Ignoring a mistyped address would send the questions to the real site. */
function baseUrl(given: string): string {
  try {
    return parsePageUrl(given).replace(/\/+$/, '');
  } catch {
    throw new JevwError(
      'args.url',
      `PERPLEXITY_BASE_URL is not a web address. Unset it, or give one such as ${DEFAULT_BASE_URL}.`,
    );
  }
}
