import { looksSecret } from '../../flows/recorder/variables';
import type { Deed } from '../../protocol/deed';
import { echoesOf } from '../../redact/echoes';
import { Scrubber } from '../../redact/scrubber';

/** A shorter secret is part of ordinary words and numbers. */
const SHORTEST_SCRUBBED = 4;

/** The secrets that a person types while recording. They stay in this worker's memory, to know their echoes by. */
export class TypedSecrets {
  readonly #byDeed = new Map<string, string>();

  /** The deed as it may be stored: a secret's has only its own id for a value. */
  take(deed: Deed): Deed {
    const lead = deed.op === 'DIALOG' ? 'accept:' : '';
    const isEntry = deed.op === 'TYPE_TEXT' || (lead !== '' && deed.value?.startsWith(lead));
    const value = deed.value?.slice(lead.length) ?? '';
    const label = deed.dialog ?? deed.target?.row.name ?? '';
    const isProse = deed.target && deed.target.row.facts.tag !== 'input';
    const isSecret =
      isEntry && value !== '' && (deed.isSecret || looksSecret(isProse ? '' : label, value));
    if (!isSecret) {
      this.#byDeed.delete(deed.id);
      return { ...this.#scrub(deed), isSecret: undefined };
    }
    this.#byDeed.set(deed.id, value);
    const first = [...this.#byDeed].find(([, its]) => its === value)?.[0];
    const target = deed.target && { ...deed.target, row: { ...deed.target.row, value: '' } };
    return {
      ...this.#scrub({ ...deed, target, value: undefined }),
      isSecret,
      value: `${lead}${first}`,
    };
  }

  #scrub(deed: Deed): Deed {
    const echoes = [...this.#byDeed]
      .filter(([, value]) => value.length >= SHORTEST_SCRUBBED)
      .flatMap(([id, value]) => echoesOf(id, value));
    const { id, op, opener, ...rest } = deed;
    return { ...new Scrubber(() => echoes).scrub(rest), id, op, opener };
  }
}
