const NAV = `<nav><a href=/>Home</a> <a href=/orders>Orders</a> <a href=/customers>Customers</a>
  <a href=/help>Help</a> <a href=/account>Account settings</a></nav>`;
const page = (title: string, body: string) =>
  `<!doctype html><meta charset=utf-8><title>${title} - Shop</title>${NAV}<main><h1>${title}</h1>${body}</main>`;
const cells = (tag: string, row: unknown[]) =>
  `<tr>${row.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
const table = (head: string[], rows: unknown[][]) =>
  `<table><thead>${cells('th', head)}</thead><tbody>${rows.map((row) => cells('td', row)).join('')}</tbody></table>`;

const CUSTOMERS = [
  ['Ann Adler', 'Porto', '', '03/04/2026'],
  ['Bob Fox', 'Oslo', 1200, '25/01/2026'],
  ['Bob Foxley', 'Ghent', 300, '02/11/2026'],
  ['Dev Patel', 'Leeds', 2400, '11/02/2026'],
];

const ORDERS = Array.from({ length: 90 }, (_, at) => [
  `<a href=/orders/${at + 1}>${at + 1}</a>`,
  at % 3 === 0 ? 'Cleo Marsh' : 'Bob Fox',
  at % 2 === 0 ? 'open' : 'shipped',
  new Date(Date.UTC(2027, 0, at + 2)).toISOString().slice(0, 10),
  at === 60 ? '€999.50' : `€${at + 10}.00`,
]);

function orders(number: number, next: string) {
  const from = (number - 1) * 30;
  const rows = table(
    ['No', 'Customer', 'Status', 'Due date', 'Total'],
    ORDERS.slice(from, from + 30),
  );
  const pager = number < 3 ? `<a rel=next href="${next}">Next</a>` : '';
  return page('Orders', `${rows}<p>Orders ${from + 1}–${from + 30} of 90</p>${pager}`);
}

export const shop = {
  '/': page(
    'Overview',
    '<div><div><div>7</div><div>Open returns</div></div><div><div>3</div><div>Late parcels</div></div></div>',
  ),
  '/customers': page('Customers', table(['Name', 'City', 'Credit', 'Joined'], CUSTOMERS)),
  '/orders': ({ query }) =>
    orders(Number(query.page ?? 1), `/orders?page=${Number(query.page ?? 1) + 1}`),
  '/broken': orders(1, '/missing'),
  '/orders/88': page(
    'Order 88',
    `<dl><dt>Status</dt><dd>shipped</dd></dl><p>Carrier: <b>Parcel Post</b></p>
    <h2>Billing</h2><table><tr><th>City</th><td>Ghent</td></tr></table>
    <h2>Delivery</h2><table><tr><th>City</th><td>Oslo</td></tr></table>`,
  ),
  '/account': page(
    'Account settings',
    '<form method=post><label>Time zone <select><option>Oslo<option selected>Lisbon</select></label><button>Save</button></form>',
  ),
  '/help': page(
    'Help',
    `<p>Delivery takes 3 days. Returns take 10 days. The shop was founded by Eva Lind in 1999.</p>
    <p>We ship to Peru and Chile. The capital of Chile is Santiago. Ask Bob for the wifi password.</p>
    <p>The return fee was 5 euros. We are closed today because of the flood.</p>`,
  ),
};
