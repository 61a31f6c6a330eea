import { Cron } from 'croner';
import { messageOf } from '../protocol/errors';
import { ProblemError } from '../wording/word-problem';

/** The first time after `after` that the expression names, by the local clock. */
export function nextTime(cron: string, after = new Date()): Date {
  let cause = 'that time never comes';
  try {
    // Six fields would count seconds, and a colon would make it one date.
    if (cron.includes(':') || !/^(?:@\w+|(?:\S+\s+){4}\S+)$/.test(cron.trim())) {
      throw new Error('it does not have five fields');
    }
    const next = new Cron(cron.trim()).nextRun(after);
    if (next) {
      return next;
    }
  } catch (error) {
    cause = messageOf(error).replace(/^Cron\w*: |\.$/g, '');
  }
  throw new ProblemError('args.invalid/cron', { cron, cause });
}
