/** `.card:hover .actions`: a rule about some other element than the one under the pointer. */
const HOVER_HOST = /^([^,()]+?):hover([\s>+~]+\S.*)/;
/** The same as Tailwind writes it: `.actions:is(:where(.group):hover *)`. */
const HOVER_GROUP = /^(.+):is\(:where\(([^()]+)\):hover \*\)$/;

const hostsBySheet = new WeakMap<CSSStyleSheet, { rules: number; selectors: string[] }>();

/** The elements that show something else when the pointer is over them, by style rules alone. */
export function hoverHosts(): Set<Element> {
  const selectors = [...document.styleSheets].flatMap(hostSelectors);
  // `:is` forgives a selector that the cut has left invalid.
  return new Set(selectors.length > 0 ? document.querySelectorAll(`:is(${selectors})`) : []);
}

function hostSelectors(sheet: CSSStyleSheet): string[] {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    // A sheet from another origin cannot be read.
    return [];
  }
  let known = hostsBySheet.get(sheet);
  if (known?.rules !== rules.length) {
    known = { rules: rules.length, selectors: [...rules].flatMap(hostsInRule) };
    hostsBySheet.set(sheet, known);
  }
  return known.selectors;
}

function hostsInRule(rule: CSSRule): string[] {
  if (!(rule instanceof CSSStyleRule)) {
    return rule instanceof CSSGroupingRule ? [...rule.cssRules].flatMap(hostsInRule) : [];
  }
  if (!rule.selectorText.includes(':hover') || !reveals(rule.style)) {
    return [];
  }
  return rule.selectorText.split(',').flatMap((part) => hostOf(part.trim()) ?? []);
}

/** Selects only those hosts that do hold something to reveal. */
function hostOf(selector: string): string | undefined {
  const [, host, revealed] = HOVER_HOST.exec(selector.replace(HOVER_GROUP, '$2:hover $1')) ?? [];
  // A bracket that the cut has left open would swallow the selectors after it.
  return revealed && (/[()]/.test(revealed) ? host : `${host}:has(${revealed})`);
}

function reveals({ display, visibility, opacity }: CSSStyleDeclaration): boolean {
  return (display !== '' && display !== 'none') || visibility === 'visible' || opacity === '1';
}
