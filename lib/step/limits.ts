import type { Consequence, Intent } from '../policy/intent';
import { hostAllowed, limitAt, type WriteLimit } from '../protocol/sites';
import { explain } from '../wording/word-problem';
import type { Policy, Refusal } from './step-context';

const FOLLOWS_LINKS = new Set(['CLICK', 'CLICK_AT', 'DOUBLE_CLICK', 'PRESS']);

/** The limits that no approval lifts: sites, files and where a secret may go. */
export function checkHardLimits(
  intent: Intent,
  consequence: Consequence,
  policy: Policy,
): Refusal | undefined {
  return (
    checkSites(intent, consequence, policy) ??
    checkFile(intent, policy) ??
    checkSecret(intent, policy)
  );
}

/** What keeps writes from these addresses: the caller's flag, or else the user's site rules. */
export function limitOf({ limit, rules }: Policy, ...urls: string[]): WriteLimit | undefined {
  return limit ?? (rules && limitAt(rules, ...urls));
}

export function checkAddress(address: string, allowSites: string[]): Refusal | undefined {
  if (allowSites.length === 0 || !/^https?:/i.test(address) || hostAllowed(address, allowSites)) {
    return undefined;
  }
  const host = URL.canParse(address) ? new URL(address).host : address;
  return { reason: 'blocked', ...explain('gate.site/not-allowed', { host, allowed: allowSites }) };
}

/** Only these two operations put a value into the page. */
export function holdsSecret({ op, value }: Intent, { secrets }: Policy): boolean {
  const entersText = op === 'TYPE_TEXT' || op === 'DIALOG';
  return entersText && Object.keys(secrets).some((name) => value?.includes(`{${name}}`));
}

function checkSites({ op, row, observation }: Intent, consequence: Consequence, policy: Policy) {
  const addresses = [
    observation.url,
    row?.facts.origin,
    FOLLOWS_LINKS.has(op) ? row?.facts.href : undefined,
    consequence.submits ? row?.facts.form?.action : undefined,
  ];
  return addresses.map((address) => checkAddress(address ?? '', policy.allowSites)).find(Boolean);
}

function checkFile({ op, value }: Intent, { files }: Policy): Refusal | undefined {
  if (op !== 'UPLOAD' || findFile(value, files)) {
    return undefined;
  }
  return { reason: 'blocked', ...explain('gate.file/not-given', { path: value ?? '' }) };
}

/** By its path, or by its name or the end of its path where only one file has that. */
export function findFile(value: string | null, files: Policy['files']) {
  const named = files.filter(
    ({ name, path }) => name === value || path.replaceAll('\\', '/').endsWith(`/${value}`),
  );
  return files.find((file) => file.path === value) ?? (named.length === 1 ? named[0] : undefined);
}

function checkSecret(intent: Intent, policy: Policy): Refusal | undefined {
  if (!holdsSecret(intent, policy)) {
    return undefined;
  }
  const { row, observation } = intent;
  const action = row?.facts.form?.action ?? '';
  const places = [
    row?.facts.origin ?? observation.url,
    ...(/^https?:/i.test(action) ? [action] : []),
  ];
  const foreign = places.find((place) => !isSecretSite(place, policy.secretHome));
  if (foreign === undefined) {
    return undefined;
  }
  return {
    reason: 'blocked',
    ...explain('gate.secret/other-site', { home: policy.secretHome, site: foreign }),
  };
}

/** The site of `home`, its subdomains and its move to https; never another port or plain http. */
export function isSecretSite(address: string, home: string): boolean {
  if (!URL.canParse(address) || !URL.canParse(home)) {
    return false;
  }
  const [there, given] = [new URL(address), new URL(home)];
  const site = given.hostname.replace(/^www\./, '');
  return (
    (there.hostname === site || there.hostname.endsWith(`.${site}`)) &&
    there.port === given.port &&
    (there.protocol === given.protocol || there.protocol === 'https:')
  );
}
