import { APIError, APITimeoutError } from '@typesafe-ai/sdk';
import { JevwError } from '../../protocol/errors';
import { type Endpoint, hideKeys } from '../endpoints';
import { clip } from '../remote/outgoing';
import { isPassingStatus, PassingError } from '../remote/retries';

const SAID_LENGTH = 200;

/** Turns what the SDK threw into a cause and a cure. */
export function explainFailure(error: unknown, endpoint: Endpoint): JevwError {
  const { host } = new URL(endpoint.url);
  if (!(error instanceof APIError)) {
    const cause = error instanceof APITimeoutError ? 'did not answer in time' : 'cannot be reached';
    const cure = 'Check the network and TYPESAFE_BASE_URL.';
    return new PassingError('jev.unavailable', `${host} ${cause}. ${cure}`);
  }
  const { status, body, headers } = error;
  const isJson = typeof body === 'object';
  // The SDK cuts a body that is not JSON, perhaps in the middle of a key that it quotes.
  const said = isJson ? clip(hideKeys(error.message, endpoint), SAID_LENGTH) : status;
  if (status === 403 && !isJson) {
    const cause = `The firewall in front of ${host} refused the request (403), as it does for text that looks like a shell command or a system path.`;
    const cure = 'The key is not at fault. On this page, use --decider local or llm.';
    return new JevwError('jev.firewall', `${cause} ${cure}`);
  }
  if (status === 401 || status === 403) {
    return new JevwError('jev.key', `${host} refused the key (${said}). Check TYPESAFE_API_KEY.`);
  }
  if (status === 402) {
    const cure = 'Add credit, or use --decider local.';
    return new JevwError('jev.credit', `The account at ${host} has no credit (${said}). ${cure}`);
  }
  if (status === 413 || (status === 400 && /max_tokens_exceeded/.test(JSON.stringify(body)))) {
    const cure = 'Shorten the goal, or use a server with a larger window.';
    return new JevwError('jev.too-long', `${host} finds the request too long. ${cure}`);
  }
  if (isPassingStatus(status)) {
    const message = `${host} is busy or failing (${said}). Try again later.`;
    return new PassingError('jev.unavailable', message, headers);
  }
  const cure = 'Check TYPESAFE_BASE_URL and TYPESAFE_DEFAULT_MODEL.';
  return new JevwError('jev.request', `${host} refused the request (${said}). ${cure}`);
}
