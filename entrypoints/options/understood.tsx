import { Check, CircleAlert } from 'lucide-preact';
import { readSite, type SiteList, splitSites } from '../../lib/validate/site-list';
import { readWords } from '../../lib/validate/word-list';
import { siteCaveats } from '../../lib/wording/describe-site';

export interface Reading {
  entry: string;
  meaning: string;
  /** It may not be what was meant. */
  isDoubtful: boolean;
}

export function readingsOfSites(text: string, list: SiteList): Reading[] {
  return splitSites(text).map((entry) => {
    const site = readSite(entry, list);
    if (!site) {
      return { entry, meaning: 'is not a site.', isDoubtful: true };
    }
    const caveats = siteCaveats(site);
    const isNumeric = /^[\d.]+$|^\[/.test(site.host);
    const reach = isNumeric ? 'on every port.' : 'and its subdomains.';
    return {
      entry: site.host,
      meaning: [reach, ...caveats].join(' '),
      isDoubtful: caveats.length > 0,
    };
  });
}

export function readingsOfWords(text: string): Reading[] {
  return readWords([text]).map((entry) => {
    const isPhrase = /\s/.test(entry);
    const meaning = isPhrase
      ? 'as one phrase. To pause before each word, put commas between them.'
      : '';
    return { entry, meaning, isDoubtful: false };
  });
}

/** What a list was read as, shown under its field as it is typed. */
export function Understood({ id, readings }: { id: string; readings: Reading[] }) {
  if (readings.length === 0) {
    return null;
  }
  return (
    <ul class="understood" id={id} aria-label="Understood as">
      {readings.map(({ entry, meaning, isDoubtful }, at) => (
        <li key={at} class={`noted ${isDoubtful ? 'warning' : 'good'}`}>
          {isDoubtful ? <CircleAlert /> : <Check />}
          <span>
            <b>{entry}</b> {meaning}
          </span>
        </li>
      ))}
    </ul>
  );
}
