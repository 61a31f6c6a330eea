import type { Facts } from '../app';

/** A message that is sent also leaves a copy in Sent. */
export const ONE_SENT = /^(sent|written\/Sent)\/1\//;

/** Whether the first message went to exactly these recipients, with this subject and these words. */
export function wasSent(facts: Facts, recipients: string, subject: string, words: string) {
  return (
    facts['sent/1/recipients'] === recipients &&
    facts['sent/1/subject'] === subject &&
    String(facts['sent/1/body']).includes(words)
  );
}
