import type { FlowTarget } from '../../protocol/flow';

/** Alternatives. One that is a list goes down through ancestors and shadow roots. */
export type Selectors = (string | string[])[];

const ROLE = /\[role="(.*?)"\]$/;
/** An id, and then children by their tags and places, is all that the Recorder writes as XPath. */
const PLAIN_XPATH = /^xpath\/(?:\/\/\*\[@([\w-]+)="([^"]*)"\]|\/html)((?:\/[\w-]+(?:\[\d+\])?)*)$/;

function fromXPath(selector: string): string | undefined {
  const [whole, attribute, value, path = ''] = PLAIN_XPATH.exec(selector) ?? [];
  const below = path.replace(/\[(\d+)\]/g, ':nth-of-type($1)').replaceAll('/', ' > ');
  return whole && `${attribute ? `[${attribute}="${value}"]` : 'html'}${below}`;
}

function toCss(part: string): string | undefined {
  if (part.startsWith('xpath/')) {
    return fromXPath(part);
  }
  return /^(?:aria|text)\//.test(part) ? undefined : part.replace(/^pierce\//, '');
}

/** The control that the Recorder's selectors mean. A field's text is its value, and names nothing. */
export function targetOf(selectors: Selectors, { isField = false } = {}): FlowTarget {
  const paths = selectors.map((each) => [each].flat());
  const of = (kind: string) =>
    paths.flatMap((path) =>
      path.every((part) => part.startsWith(`${kind}/`))
        ? [path.map((part) => part.slice(kind.length + 1))]
        : [],
    )[0] ?? [];
  // A click on an icon inside a button ends in a part with a role and no name.
  const parts = of('aria').filter(
    (part) => !/^\[role="(?:generic|image|img|none|graphics-symbol)"\]$/.test(part),
  );
  const name = parts.at(-1)?.replace(ROLE, '').trim() || (isField ? '' : of('text').at(-1));
  const css = paths.flatMap((path) => (path.every(toCss) ? path.map(toCss).join(' >>> ') : []));
  return { role: '', name: name ?? '', origin: '', selectors: [...new Set(css)] };
}

/** A click on the page's background, a heading or a paragraph. */
export function hitsNothing(selectors: Selectors): boolean {
  const ends = selectors.map((each) => [each].flat().at(-1) ?? '');
  return (
    ends.some((end) =>
      /(?:^|[ >/])(?:html|body|main|form|fieldset|h[1-6])(?:\[\d+\]|:nth-of-type\(\d+\))?$|\[role="(?:main|form|RootWebArea)"\]$/.test(
        end,
      ),
    ) &&
    !ends.some((end) =>
      /(?:^|[ >/])(?:a|button|summary)\b/.test(end.replace(/^(?:aria|text)\/.*/, '')),
    )
  );
}
