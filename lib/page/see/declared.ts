import type { RowFacts } from '../../protocol/row';
import { closestInMarkup } from '../dom/tree';
import { formOf, submits } from './forms';

const LONGEST_TAG = 35;
const METHOD_ATTRIBUTES = ['data-turbo-method', 'data-method', 'formmethod'];
const HTMX_ATTRIBUTE = /^(?:data-)?hx-(post|put|patch|delete)$/;
const WRITES = /^(?:post|put|patch|delete)$/;

export function languageOf(element: Element): string | undefined {
  const lang = closestInMarkup(element, '[lang]')?.getAttribute('lang');
  return lang?.slice(0, LONGEST_TAG) || undefined;
}

/** The write that a control's markup, or that of the form that it sends, says it makes. */
export function declaredRequest(element: Element): RowFacts['request'] {
  const form = submits(element) ? formOf(element) : undefined;
  const override = form?.querySelector('input[type=hidden][name=_method]')?.getAttribute('value');
  return requestOf(element) ?? (form && requestOf(form)) ?? asWrite(override);
}

function requestOf(element: Element): RowFacts['request'] {
  const names = element.getAttributeNames();
  const htmx = names.find((name) => HTMX_ATTRIBUTE.test(name));
  if (htmx) {
    // The query may hold a token, and is not needed to tell what the request is for.
    const [url] = (element.getAttribute(htmx) ?? '').split('?');
    return { method: htmx.replace(HTMX_ATTRIBUTE, '$1'), url };
  }
  const declared = METHOD_ATTRIBUTES.find((name) => names.includes(name));
  return declared ? asWrite(element.getAttribute(declared)) : undefined;
}

function asWrite(written: string | null | undefined): RowFacts['request'] {
  const method = written?.toLowerCase() ?? '';
  return WRITES.test(method) ? { method } : undefined;
}
