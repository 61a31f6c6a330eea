import type { Change } from './mutations';

const MAX_FIELDS = 1000;

/** The state that changes with no event and no mutation: storage, cookies, and values set by script. */
export interface Sample {
  stored: Map<string, string>;
  fields: Map<Element, string>;
}

export function takeSample(roots: Iterable<ParentNode>): Sample {
  const fields = new Map<Element, string>();
  for (const root of roots) {
    for (const field of root.querySelectorAll<HTMLInputElement>('input, textarea, select')) {
      if (fields.size >= MAX_FIELDS) {
        break;
      }
      fields.set(field, isToggle(field) ? `${field.checked} ${field.indeterminate}` : field.value);
    }
  }
  return { stored: readStores(), fields };
}

function isToggle(field: Element): boolean {
  return field.matches('[type=checkbox], [type=radio]');
}

export function readStores(): Map<string, string> {
  const stored = new Map<string, string>();
  try {
    for (const cookie of document.cookie.split('; ').filter(Boolean)) {
      stored.set(`cookie ${cookie.split('=')[0]}`, cookie);
    }
    for (const [name, store] of Object.entries({ localStorage, sessionStorage })) {
      for (const [key, value] of Object.entries<string>(store)) {
        stored.set(`${name} ${key}`, value);
      }
    }
  } catch {
    // A sandboxed frame has neither, so it can write to neither.
  }
  return stored;
}

export function storeChanges(before: Sample, after: Sample): Change[] {
  const keys = new Set([...before.stored.keys(), ...after.stored.keys()]);
  return [...keys]
    .filter((key) => before.stored.get(key) !== after.stored.get(key))
    .map((key): Change => {
      const effect = key.startsWith('cookie') ? 'cookie' : 'storage';
      return { subject: document, aspect: key, effect, numeric: false };
    });
}

export function changesBetween(before: Sample, after: Sample): Change[] {
  const fields = [...after.fields]
    .filter(([field, value]) => (before.fields.get(field) ?? value) !== value)
    .map(([field]): Change => {
      const effect = isToggle(field) ? 'checked' : 'value';
      return { subject: field, aspect: 'value property', effect, numeric: false };
    });
  return [...storeChanges(before, after), ...fields];
}
