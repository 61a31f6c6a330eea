import { toTemplate, type Vars } from '../../language/template';
import { yesOrNo } from '../../language/yes-no';
import { holdsToken } from '../../redact/mask';
import { namesSecret, speaksOfSecret } from '../secrets';

const LONGEST_NAME = 40;
const LONGEST_EXAMPLE = 10_000;
/** A shorter value is in a label by chance too often. */
const SHORTEST_ECHOED = 3;

/** "Due date *" is `due_date`, in any script. */
export function variableName(label: string): string {
  const words =
    label
      .replace(/\(.*?\)|(?<=\p{L})[:：?].*/gu, ' ')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = words.join('_').slice(0, LONGEST_NAME).replace(/_$/, '');
  return /^\p{N}/u.test(name) ? `_${name}` : name;
}

const firstName = (labels: (string | undefined)[]) =>
  labels.map((label) => variableName(label ?? '')).find(Boolean);

export function looksSecret(label: string, value: string): boolean {
  return speaksOfSecret(label) || namesSecret(variableName(label)) || holdsToken(value);
}

/** The variables and secrets of a flow, as its steps come. */
export class Variables {
  readonly vars: Vars = {};
  readonly secrets: string[] = [];
  /** For each variable, the page's text before its value was given. */
  readonly #before = new Map<string, string>();
  readonly #boxes = new Set<string>();

  /** The `{NAME}` for a value. A field that only confirms another shares its variable. */
  add(labels: (string | undefined)[], value: string, textBefore = ''): string {
    const base = firstName(labels) ?? 'value';
    const isConfirmed = ([name, its]: [string, string]) => its === value && base.includes(name);
    const name = this.#texts().find(isConfirmed)?.[0] ?? this.#unused(base);
    this.vars[name] = value.slice(0, LONGEST_EXAMPLE);
    this.#before.set(name, this.#before.get(name) ?? textBefore);
    return `{${name}}`;
  }

  addBox(labels: (string | undefined)[], on: boolean): string {
    const name = this.#unused(firstName(labels) ?? 'box');
    this.vars[name] = yesOrNo(on);
    this.#boxes.add(name);
    return `{${name}}`;
  }

  /** A terminal gives a secret in a variable of its environment, whose name must be plain. */
  addSecret(...labels: (string | undefined)[]): string {
    const names = labels.map((label) => variableName(label ?? '').toUpperCase());
    const name = this.#unused(names.find((each) => /^\w+$/.test(each)) ?? 'SECRET');
    this.secrets.push(name);
    return `{${name}}`;
  }

  /** The variable that has just this value. */
  holding(value: string): string | undefined {
    const name = this.#texts().findLast(
      ([, its]) => its.toLowerCase() === value.toLowerCase(),
    )?.[0];
    return name && `{${name}}`;
  }

  /** Puts `{NAME}` where a page echoes a value. What the page said before the value was given is no echo. */
  template(text: string): string {
    const echoed = this.#texts().filter(
      ([name, value]) => value.length >= SHORTEST_ECHOED && !this.#before.get(name)?.includes(text),
    );
    return toTemplate(text, Object.fromEntries(echoed), { matchCase: true });
  }

  /** A box's "yes" was never typed, so no page echoes it. */
  #texts(): [string, string][] {
    return Object.entries(this.vars).filter(([name]) => !this.#boxes.has(name));
  }

  #unused(base: string): string {
    const taken = [...Object.keys(this.vars), ...this.secrets].map((name) => name.toLowerCase());
    let name = base;
    for (let copy = 2; taken.includes(name.toLowerCase()); copy += 1) {
      name = `${base}_${copy}`;
    }
    return name;
  }
}
