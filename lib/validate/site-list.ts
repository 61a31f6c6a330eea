import { addressOfSite, hostOfSite, isSiteName, type SiteRules } from '../protocol/sites';
import { ProblemError } from '../wording/word-problem';

export type SiteList = keyof SiteRules;

/** What one entry of a list stands for. */
export interface SiteReading {
  /** It includes its subdomains. */
  host: string;
  /** The port and the path that were written. A rule holds for the whole host, so neither counts. */
  unused: string;
  /** The domain above an allowed `www` host, which that does not allow. */
  stillBarred?: string;
}

const SEPARATORS = /[,;|\uff0c\uff1b\u3001]/;
const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;
const WRAPPING = /^["'`<(“‘]+|["'`>)”’]+$/g;
/** A path or a query may hold a comma, so there only a space or a scheme begins the next entry. */
const WITH_PATH = /^(?:[a-z*]+:\/\/)?[^/]+\/[^/]/i;
const WWW = /^www\d*\.(?=.+\.)/;

/** The entries of a list as people type one: on lines, or with commas, semicolons or spaces between. */
export function splitSites(text: string): string[] {
  const entries = text
    .split(/[\r\n]+/)
    .flatMap((line) => splitAtSeparators(line.replace(BULLET, '')))
    .flatMap(splitAtSpaces)
    .map((entry) => entry.replace(WRAPPING, ''));
  return [...new Set(entries.filter(Boolean))];
}

function splitAtSeparators(line: string): string[] {
  const entries: string[] = [];
  let separator = '';
  for (const [at, part] of line.split(new RegExp(`(${SEPARATORS.source})`)).entries()) {
    const lastWord = entries.at(-1)?.split(/\s/).at(-1) ?? '';
    const isNext = /^(?:\s|$)/.test(part) || (/^https?:\/\//i.test(part) && !/[?#]/.test(lastWord));
    if (at % 2 === 1) {
      separator = part;
    } else {
      entries.push(WITH_PATH.test(lastWord) && !isNext ? entries.pop() + separator + part : part);
    }
  }
  return entries;
}

/** "my bank" is not two sites, so it stays whole and is refused. */
function splitAtSpaces(text: string): string[] {
  const words = text.trim().split(/\s+/);
  return words.every((word) => /.[.:].|^localhost/i.test(word)) ? words : [text.trim()];
}

/** `www` is dropped where that bars more, and kept where dropping it would allow more. */
export function readSite(entry: string, list: SiteList): SiteReading | undefined {
  const [written, address] = [hostOfSite(entry), addressOfSite(entry)];
  if (!written || !address || !isSiteName(entry)) {
    return undefined;
  }
  const bare = written.replace(WWW, '');
  const path = `${address.pathname}${address.search}${address.hash}`.replace(/^\/\*?$/, '');
  const unused = `${address.port && `:${address.port}`}${path}`;
  return list === 'only'
    ? { host: written, unused, stillBarred: bare === written ? undefined : bare }
    : { host: bare, unused };
}

/** Lists are stored as they were typed, and become hosts as they are used. */
export function rulesOf(typed: SiteRules): SiteRules {
  const hosts = (list: SiteList) =>
    typed[list].flatMap(splitSites).map((entry) => readSite(entry, list)?.host ?? entry);
  return {
    never: hosts('never'),
    only: hosts('only'),
    read_only: hosts('read_only'),
    rehearse: hosts('rehearse'),
  };
}

/** The hosts that a caller keeps a run to. A value that names none must not mean "every site". */
export function readAllowedSites(given: readonly string[]): SiteReading[] {
  return given.flatMap((text) => {
    const entries = splitSites(text);
    return (entries.length > 0 ? entries : [text]).map((entry) => {
      const reading = readSite(entry, 'only');
      if (!reading) {
        throw new ProblemError('args.invalid/not-a-site', { entry });
      }
      return reading;
    });
  });
}
