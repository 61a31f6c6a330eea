import { APIConnectionError, APIError, APITimeoutError } from '@typesafe-ai/sdk';
import { type JevwError, messageOf } from '../../protocol/errors';
import { problem } from '../../wording/problem';
import { ProblemError } from '../../wording/word-problem';
import { type Endpoint, hideKeys } from '../endpoints';
import { clip } from '../remote/outgoing';
import { isTemporaryStatus, TemporaryError } from '../remote/retries';

const SAID_LENGTH = 200;

/** Turns what the SDK threw into a problem. */
export function explainFailure(error: unknown, endpoint: Endpoint): JevwError {
  const { host } = new URL(endpoint.url);
  if (!(error instanceof APIError || error instanceof APIConnectionError)) {
    const said = clip(hideKeys(messageOf(error), endpoint), SAID_LENGTH);
    return new ProblemError('jev.request/unsent', { said });
  }
  if (!(error instanceof APIError)) {
    return new TemporaryError(
      problem('jev.unavailable/no-reply', { host, timedOut: error instanceof APITimeoutError }),
    );
  }
  const { status, body, headers } = error;
  const isJson = typeof body === 'object';
  // The SDK cuts a body that is not JSON, perhaps in the middle of a key that it quotes.
  const said = isJson ? clip(hideKeys(error.message, endpoint), SAID_LENGTH) : String(status);
  if (status === 403 && !isJson) {
    return new ProblemError('jev.firewall/refused', { host });
  }
  if (status === 401 || status === 403) {
    return new ProblemError('jev.key/refused', { host, said });
  }
  if (status === 402) {
    return new ProblemError('jev.credit/none', { host, said });
  }
  if (status === 413 || (status === 400 && /max_tokens_exceeded/.test(JSON.stringify(body)))) {
    return new ProblemError('jev.too-long/refused', { host });
  }
  if (isTemporaryStatus(status)) {
    return new TemporaryError(problem('jev.unavailable/busy', { host, said }), headers);
  }
  return new ProblemError('jev.request/refused', { host, said });
}
