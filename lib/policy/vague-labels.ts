import type { ObservedRow } from '../protocol/row';
import type { Observation } from '../protocol/snapshot';
import { navigates } from './labels';
import { anywhere, leading, normalise } from './phrases';
import { rowsOfForm, textsAround } from './surroundings';
import { KEPT, PRICE } from './vocabulary';

const CLEARS_ALL = leading(
  '(?:clear|reset) (?:it )?(?:all|everything)$|(?:全部|一键)清[除理]$|清[除理](?:全部|所有)$',
);
const CLEARS = leading('(?:clear|清除)$');
const HISTORY = anywhere('history|recent|历史|歷史|最近');
/** Clearing these changes only what is shown or picked. */
const VIEW = anywhere(
  'filters?|filtered|facets?|refine(?:ments?)?|search|query|results|selected|selection|select|sort',
  '筛选|篩選|过滤|過濾|搜索|搜尋|查询|查詢|条件|條件|已选|已選',
);

function subjectOf(text: string): 'data' | 'view' | undefined {
  const words = normalise(text);
  if (VIEW.test(words) && !HISTORY.test(words)) {
    return 'view';
  }
  return HISTORY.test(words) || KEPT.test(words) ? 'data' : undefined;
}

/**
 * Whether a bare "Clear all" or "Clear" throws data away. The nearest text that says what it is about
 * decides. With none, "Clear all" is feared unless the page has filters.
 */
export function clearsData(control: ObservedRow, label: string, page: Observation): boolean {
  const isAll = CLEARS_ALL.test(normalise(label));
  if (!isAll && !CLEARS.test(normalise(label))) {
    return false;
  }
  const { type, form } = control.facts;
  const hasFields = rowsOfForm(control, page).some((row) => row.ops.includes('TYPE_TEXT'));
  if (type === 'reset' || (form?.native && form.search) || (hasFields && !isAll)) {
    return false;
  }
  const texts = [...textsAround(control, page), ...(isAll ? [page.title] : [])];
  const subject = texts.map(subjectOf).find(Boolean);
  return subject
    ? subject === 'data'
    : isAll && !form?.search && !/filter|筛选|篩選/i.test(page.text);
}

const ORDERS = leading('(?:re ?)?order(?: (?:it|this|again))?$|(?:订货|訂貨|订餐|訂餐|再来一单)$');
const SORTING = anywhere('sort(?:able|ing|ed)?|asc(?:ending)?|desc(?:ending)?|排序|升序|降序');
const SHOPPING = anywhere(
  'cart|basket|check ?out|(?:sub)?total|price|quantity|qty|shipping|delivery|payment|in stock',
  '购物车|購物車|结算|合计|总计|总价|价格|價格|数量|數量|配送|运费|收货|库存',
);

/** A snapshot's text has a tab between cells, and a table's headers hold no number. */
function isColumnHeader(control: ObservedRow, { text, rows }: Observation): boolean {
  const { role, name, facts } = control;
  const isHeaderLine = (line: string) =>
    line.includes('\t') &&
    !/\d/.test(line) &&
    line.split('\t').some((cell) => normalise(cell) === normalise(name));
  const isAlone = facts.column === undefined && rows.filter((row) => row.name === name).length < 2;
  return (
    role === 'columnheader' ||
    facts.tag === 'th' ||
    (isAlone && text.split('\n').some(isHeaderLine))
  );
}

/** Whether a bare "Order" buys something. It may also sort a list, or lead to an order's page. */
export function placesOrder(control: ObservedRow, label: string, page: Observation): boolean {
  if (!ORDERS.test(normalise(label)) || navigates(control) || isColumnHeader(control, page)) {
    return false;
  }
  const near = normalise(textsAround(control, page).join(' '));
  if (control.facts.popup || control.facts.form?.search || SORTING.test(near)) {
    return false;
  }
  const fields = rowsOfForm(control, page).map((row) => row.name);
  const words = `${near} ${normalise([...fields, page.title, page.text].join(' '))}`;
  return PRICE.test(words) || SHOPPING.test(words);
}
