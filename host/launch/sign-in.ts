import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../lib/protocol/errors';
import { ProblemError } from '../../lib/wording/word-problem';
import { dial } from '../endpoint';
import { signInCommand } from './browser-command';
import { seedPreferences } from './prepare-profile';
import { supervisorRecord } from './supervisor-protocol';

/** Opens the separate browser's profile for the user alone, and resolves when they have quit it. */
export async function signIn(home: string, url: string | undefined, onOpen: () => void) {
  const { program, args } = signInCommand(home, url);
  const running = await dial(supervisorRecord(home));
  if (running) {
    running.destroy();
    throw new ProblemError('browser.launch-failed/running');
  }
  seedPreferences(home);
  const log = join(home, 'browser.log');
  const output = openSync(log, 'w', 0o600);
  const browser = spawn(program, args, { stdio: ['ignore', output, output] }).on('spawn', onOpen);
  closeSync(output);
  const [status] = await once(browser, 'exit').catch((error) => [messageOf(error)]);
  if (status !== 0) {
    const cause = `It ended with ${status ?? 'a signal'}.`;
    throw new ProblemError('browser.launch-failed/start', { cause, log });
  }
}
