import type { Endpoints } from '../../decide/endpoints';
import { onceFor } from '../../once-for';
import type { RunOptions } from '../../protocol/run';
import { type Echo, echoesOf, findEchoes } from '../../redact/echoes';
import { Scrubber } from '../../redact/scrubber';

/** A shorter secret is part of ordinary words and numbers, and would garble every session's pages. */
const SHORTEST_SHARED = 4;
const TYPED = 'secret';
const TYPED_KEPT = 20;

interface Secret {
  name: string;
  value: string;
  echoes: Echo[];
  sessions: Set<string>;
}

type Given = Pick<RunOptions, 'goal' | 'text' | 'vars' | 'url'>;

/** The secrets that runs were given. They are kept in memory only, and die with the worker. */
export class SessionSecrets {
  /** The latest first, so that a value with two names goes by the later one. */
  #secrets: Secret[] = [];
  #typed: Secret[] = [];
  /** For the runs that can be resumed, by run id. */
  readonly held = new Map<string, { secrets: Record<string, string>; endpoints: Endpoints }>();
  /** For what belongs to no session: the list of tabs. */
  readonly all = this.#scrubber((secrets) => secrets.flatMap(({ echoes }) => echoes));

  learn(session: string, secrets: Record<string, string>): void {
    for (const [name, given] of Object.entries(secrets)) {
      const value = given.trim();
      const known = this.#secrets.find((each) => each.name === name && each.value === value);
      const secret = known ?? { name, value, echoes: echoesOf(name, value), sessions: new Set() };
      secret.sessions.add(session);
      this.#secrets = [secret, ...this.#secrets.filter((each) => each !== known)];
    }
  }

  /** What a caller itself typed into a secret field. It knows that, but its logs and pictures go further. */
  noteTyped(session: string, given: string): void {
    const value = given.trim();
    if (value.length >= SHORTEST_SHARED && !this.#typed.some((each) => each.value === value)) {
      const secret = { name: TYPED, value, echoes: echoesOf(TYPED, value) };
      this.#typed = [{ ...secret, sessions: new Set([session]) }, ...this.#typed].slice(
        0,
        TYPED_KEPT,
      );
    }
  }

  withTyped(session: string): Scrubber {
    return new Scrubber(() => this.#echoesWithTyped(session));
  }

  /** For a picture: which of a page's texts hold a secret, or a part of one that runs on in the next. */
  finder(session: string): (texts: string[]) => number[] {
    const echoes = this.#echoesWithTyped(session);
    return (texts) => {
      const found = echoes.length > 0 ? findEchoes(texts.join(''), echoes) : [];
      let at = 0;
      return texts.flatMap(({ length }, index) => {
        at += length;
        return found.some(({ start, end }) => start < at && end > at - length) ? index : [];
      });
    };
  }

  #echoesWithTyped(session: string): Echo[] {
    return hiddenFrom(session, [...this.#secrets, ...this.#typed]).flatMap(({ echoes }) => echoes);
  }

  wereGivenTo(session: string): boolean {
    return this.#secrets.some(({ sessions }) => sessions.has(session));
  }

  /** Sessions share the user's accounts, so any page may echo a secret, long after it was typed. */
  of(session: string): Scrubber {
    return this.#scrubber((secrets) =>
      hiddenFrom(session, secrets).flatMap(({ echoes }) => echoes),
    );
  }

  /**
   * A run can fill in only its own secrets. So what its caller spells out is typed and read as it is,
   * even if it is another run's secret, or differs from one of its own only in its separators.
   */
  ofRun(session: string, { goal, text, vars, url }: Given, own: Record<string, string>): Scrubber {
    const isOwn = ({ name, value }: Secret) => own[name]?.trim() === value;
    return this.#scrubber((secrets) => {
      const owned = secrets.filter(isOwn).flatMap(({ echoes }) => echoes);
      const others = hiddenFrom(session, secrets)
        .filter((secret) => !isOwn(secret))
        .flatMap(({ echoes }) => echoes)
        // Under the name of one of the run's own, it would pass for that in the DONE check.
        .map((echo) => (echo.name in own ? { ...echo, name: `other ${echo.name}` } : echo));
      const exact = owned.filter(({ isLoose }) => !isLoose);
      const words = new Scrubber(() => exact)
        .scrub([goal, text, ...Object.values(vars)])
        .join('\n')
        .replace(/\{([^{}]+)\}/g, (whole, name) => (name in own ? 'x' : whole));
      const spelled = [
        ...findEchoes(words, [...owned, ...others]),
        ...findEchoes(url ?? '', others),
      ];
      return [...owned, ...others].filter(
        (echo) => exact.includes(echo) || !spelled.some((each) => each.echo === echo),
      );
    });
  }

  /** The choice is made again whenever a secret has been learnt. */
  #scrubber(choose: (secrets: Secret[]) => Echo[]): Scrubber {
    const chosen = onceFor(choose);
    return new Scrubber(() => chosen(this.#secrets));
  }
}

function hiddenFrom(session: string, secrets: Secret[]): Secret[] {
  return secrets.filter(
    ({ value, sessions }) => value.length >= SHORTEST_SHARED || sessions.has(session),
  );
}
