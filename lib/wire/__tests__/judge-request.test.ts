import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeRequest, requestKey } from '../describe-request';
import { judgeRequest } from '../judge-request';
import { readRequest } from '../read-request';

/** `METHOD /path body`. */
function read(line: string, headers = {}) {
  const [, method, path, body] = /^(\w+) (\S+) ?(.*)$/s.exec(line);
  return readRequest({ method, url: new URL(path, 'https://app.test').href, body, headers });
}

const graphql = (query, more = {}) => `POST /graphql ${JSON.stringify({ query, ...more })}`;
const multipart = (name, value) =>
  `--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\nContent-Type: text/plain\r\n\r\nx\r\n--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n--b--`;

const KINDS = {
  deletes: [
    'DELETE /api/items/3',
    'POST /items/3 _method=delete',
    'POST /items/3?_method=DELETE',
    'POST /items/3/delete',
    'POST /items/delete/3',
    'POST /track/7 {"action":"delete"}',
    'POST /notes/delete/docs/plan.md message=Tidy',
    'POST /me action=save_settings&delete_account=1',
    'POST /items/3/delete/confirm',
    'POST /deleteUser.php id=3',
    'POST /account/close',
    'POST /history/clear',
    'POST /analytics/delete',
    'POST /list_delete id=3',
    'POST /ajax.php action=remove_member&id=3',
    'POST /bulk bulk_action=Delete+selected&ids=1',
    'POST /edit id=3&delete=',
    'POST /edit id=3&btn_delete=Entfernen',
    'POST /edit id=3&do%5Bdelete%5D=1',
    'POST /edit item%5B_destroy%5D=1',
    'POST /ajax data={"action":"delete","id":3}',
    `POST /upload ${multipart('op', 'destroy')}`,
    'POST /api {"type":"DELETE_ITEM","id":3}',
    'POST /api {"ops":[{"op":"remove","path":"/a"}]}',
    'PATCH /items/3 {"deleted":true}',
    'PATCH /items/3 {"status":"deleted"}',
    'POST /rpc {"jsonrpc":"2.0","method":"items.delete","id":1}',
    'POST /rpc [{"method":"items.list"},{"method":"items.purge"}]',
    'POST /xmlrpc <methodCall><methodName>blog.deletePost</methodName></methodCall>',
    'POST /trpc/post.list,post.delete {}',
    'POST /shop.Items/DeleteItem',
    'POST /sql query=DROP+TABLE+users',
    'POST /search q=old&action=delete',
    graphql('mutation { deleteIssue(id: 3) { id } }'),
    graphql('mutation Details { look: issueDelete(id: 3) { id } }'),
    graphql('mutation { issue { delete(id: 3) } }'),
    graphql('mutation { ...All } fragment All on Mutation { removeUser(id: 3) }'),
    graphql('query A { a } mutation B { deleteA(id: 1) }', { operationName: 'B' }),
    'POST /graphql {"operationName":"DeleteRepository","extensions":{"persistedQuery":{}}}',
    'GET /items/3/delete',
    'GET /account/delete',
    'GET /delete.php?id=3',
    'GET /index.php?action=delete&id=3',
    'GET /items?delete=3',
    'POST /list with_selected=delete&id%5B%5D=1',
    'POST /edit id=3&commit=Delete',
    'POST /items?handler=Delete&id=3',
    'GET /index.php?task=delete&id=3',
    'GET /index.php?r=post/delete&id=3',
    'POST /?/delete id=3',
    'POST /edit id=3&delete.x=3&delete.y=9',
    'POST /deleteitem.php id=3',
    'POST /items/bulkdelete {"ids":[1]}',
    'POST /notes/delete/the-plan-for-next-year',
    'GET /articles/3/delete',
    'GET /news/delete/3',
    'DELETE /filters/3',
    'DELETE /sessions/2/recordings/3',
    'PATCH /items?id=eq.3 {"deleted_at":"2026-01-01"}',
    'PATCH /items/3 {"data":{"attributes":{"deleted":true}}}',
    'POST /service <s:Envelope><s:Body><DeleteItem><id>3</id></DeleteItem></s:Body></s:Envelope>',
    'POST /$batch --b\r\n\r\nDELETE Items(3) HTTP/1.1\r\n\r\n--b--',
    graphql('mutation ($action: Action) { bulk(action: $action) }', {
      variables: { action: 'DELETE' },
    }),
  ],
  pays: [
    'POST /pay',
    'POST /invoices/3/pay',
    'POST /api/payments {"invoice":3}',
    'POST /orders {"sku":"a","quantity":1}',
    'POST /orders/3/confirm',
    'POST /checkout/complete',
    'POST /cart action=purchase',
    'POST /step3 card_number=4242424242424242&cvc=123',
    'GET /buy?item=3',
    graphql('mutation { placeOrder(cart: 3) { id } }'),
    graphql('mutation { addPaymentToOrder(id: 3) { id } }'),
    graphql('mutation { addNoteToOrder(id: 3) { id } addPaymentToOrder(id: 3) { id } }'),
    graphql('mutation { addNoteAndPlaceOrder(id: 3) { id } }'),
  ],
  transfers: [
    'POST /transfers {"x":1}',
    'POST /account/withdraw',
    'POST /do iban=DE02120300000000202051&amount=20',
    'POST /rpc {"method":"sendMoney"}',
    'GET /transfer?to=ann&amount=20',
    'POST /bank_transfers {"sum":20}',
    'POST /send {"recipientId":3,"amount":20}',
  ],
  write: [
    graphql('mutation { addNoteToOrder(id: 3) { id } }'),
    'POST /lists/garden/settings/list_identity description=Seeds',
    'POST /wizard name=Ada&fn[next]=&start=20',
    'POST /wizard step=2&next=',
    'POST /index.php do=save&next=&start=20',
    'POST /api/shopping-list {"item":"milk","qty":1}',
    'POST /api/orders {"status":"open","customerId":3,"page":1}',
    'POST /me action=save_prefs&logout_purge=1',
    'PATCH /roles/4 role%5Bpermissions%5D%5Bdelete_notes%5D=1',
    'POST /items title=Delete+old+photos',
    'POST /todos {"task":"Delete old photos"}',
    'POST /todos task=Pay+rent',
    'POST /preferences {"pageSize":50}',
    'POST /move selected_folder=trash&id=3',
    'POST /items {"title":"remove","description":"pay the rent"}',
    'POST /items/3 _method=patch&item%5B_destroy%5D=0',
    'POST /settings auto_delete=on&delete_after_days=30&remove_ids=',
    'POST /roles permissions%5B%5D=delete_issues',
    'PUT /api/contents/delete-me.txt {}',
    'PATCH /todos/delete-old-photos {"done":true}',
    'PUT /orders/3 {"note":"a"}',
    'POST /order {"ids":[3,1]}',
    'POST /checkout/address city=Faro',
    'POST /payment_methods/3/rename name=a',
    'DELETE /repos/a/b/star',
    'DELETE /cart/items/3',
    'POST /lists {"name":"a"}',
    'POST /search/save q=a',
    'POST /notes title=a&q=b',
    'POST /tokens',
    'POST /analytics/reports {"name":"a"}',
    'POST /sql query=UPDATE+users+SET+a=1',
    'POST /graphql {"extensions":{"persistedQuery":{}}}',
    graphql('mutation { updateIssue(id: 3) { deletedAt } }'),
    graphql('mutation { search(q: "a") { id } }'),
    'GET /posts/3/upvote',
    'GET /logout',
    'GET /cart/add?id=3',
    'GET /?do=subscribe',
    'GET /tasks/3/done',
    'GET /articles/3/publish',
    'GET /messages/3/mark-as-read',
    'GET /index.php?approve=3',
    'POST /todo/list title=milk',
    'POST /settings/api-token name=ci',
    'POST /issues/3?page=2 status=closed',
    'POST /issues/3?filter=mine',
    'PUT /items/3 {"name":"a","permissions":{"delete":true},"deleteUrl":"/items/3/delete"}',
    'PUT /items/3 {"name":"a","deleted_at":null}',
    'POST /expenses amount=20&from=2026-01-01&to=2026-01-31',
    'POST /cart commit=Remove&id=3',
    'DELETE /carts/2/items/3',
    'DELETE /user/following/ann',
    'DELETE /session',
  ],
  background: [
    'POST /autosave text=a',
    'POST /autosave {"ops":[{"action":"remove"}]}',
    'POST /api/events {"name":"seen"}',
  ],
  telemetry: [
    'POST /analytics/collect {"action":"delete"}',
    'POST /seen PING',
    'POST https://metrics.other.test/v1 {"event":"purchase"}',
  ],
  read: [
    'POST /api/list_orders name=Ann',
    'POST /api/list_folder path=/docs',
    'POST /index.php?id=home sectok=1&do=admin&page=users&name=&fn[next]=&start=20',
    'GET /purchase/1042',
    'POST /api/userList {"page":2,"teamId":7}',
    'POST /products {"searchTerm":"a","pageNumber":1,"pageSize":9,"sortBy":"b","inStock":true}',
    'POST /notes/markdown text=Hello',
    'POST / action=search&name=Eva&unlock=loading1',
    'GET /items?q=delete',
    'GET /items?status=deleted',
    'GET /mail/trash',
    'GET /mail?trash=1',
    'GET /docs/api/delete',
    'GET /blog/how-to-delete-your-account',
    'GET /icons/delete.png',
    'GET /orders/3',
    'GET /checkout',
    'GET /transfer',
    'GET /transfers/new?from=3',
    'GET /items/3/edit',
    'GET /items/new',
    'GET /archive',
    'POST /search anything=a',
    'POST /orders/search {"status":"deleted"}',
    'POST /orders {"page":2,"status":"open"}',
    'POST /results q=delete&csrf_token=abc&submit=Go',
    'POST /grid.aspx __EVENTARGUMENT=Page$2&__VIEWSTATE=abc',
    'POST /rpc {"method":"getDeleteImpact"}',
    'POST /rpc {"method":"orders.list"}',
    'POST /poll',
    'PROPFIND /dav/files <d:propfind/>',
    'OPTIONS /items/3/delete',
    'POST /grid {"startRow":0,"endRow":100}',
    'POST /grid take=20&skip=40',
    'POST /users/list {"name":"Ann","page":1}',
    'POST /categories/3 page=2',
    'POST /entries/search {"to":"ann","amount":20,"deleted":true}',
    'GET /buy?category=flats',
    'GET /hotels?star=4',
    'GET /mail?mode=trash',
    'GET /deleteditems',
    'GET /docs/16/sql-delete.html',
    'POST /auth/refresh',
    graphql('query { deletedItems { id } }'),
    graphql('{ search(q: "mutation { deleteAll }") { id } }'),
    graphql('query A { a } mutation B { deleteA(id: 1) }', { operationName: 'A' }),
    'POST /graphql {"operationName":"IssuesQuery","extensions":{"persistedQuery":{}}}',
  ],
};

test.each(Object.entries(KINDS))('each of these is judged as: %s', (kind, lines) => {
  expect(lines.filter((line) => judgeRequest(read(line)) !== kind)).toEqual([]);
});

test("a host's name makes telemetry only of what goes to another site", () => {
  const request = { method: 'POST', url: 'https://analytics.acme.test/api', body: 'action=delete' };
  const from = (page) => judgeRequest(readRequest(request, [page]));
  expect(['https://analytics.acme.test/', 'https://shop.test/'].map(from)).toEqual([
    'deletes',
    'telemetry',
  ]);
});

test('a header can override the method, or name the operation', () => {
  expect(judgeRequest(read('POST /items/3', { 'x-http-method-override': 'DELETE' }))).toBe(
    'deletes',
  );
  expect(judgeRequest(read('POST / {}', { 'x-amz-target': 'Store.DeleteTable' }))).toBe('deletes');
});

test('no body makes a DELETE of a record harmless, or makes the judging throw', () => {
  const body = fc.oneof(fc.string(), fc.json(), fc.webQueryParameters());
  fc.assert(
    fc.property(body, (text) => judgeRequest(read(`DELETE /items/3 ${text}`)) === 'deletes'),
    { seed: 1, numRuns: 300 },
  );
});

test('a request is shown with its secrets masked', () => {
  const request = read(
    'POST /pay?token=abc&pw=hunter22 amount=20&password=a&p=hunter22&number=4242424242424242&user%5Bapi_key%5D=k&password%5Bfirst%5D=abc',
  );
  const shown = describeRequest(request, ['hunter22']);
  expect(shown.fields).toMatchObject({ amount: '20', password: '[masked]', number: '[card]' });
  expect(JSON.stringify(shown)).not.toMatch(/abc|hunter22|4242|"k"/);
});

test('a request is the same one with a new token, and another with a new amount', () => {
  const key = (body) => requestKey(read(`POST /pay ${body}`));
  for (const name of ['csrf_token', 'formtoken', '_sitenonce', 'xsrfguard']) {
    expect(key(`amount=20&${name}=a`)).toBe(key(`amount=20&${name}=b`));
  }
  expect(key('amount=20&csrf_token=a')).not.toBe(key('amount=200&csrf_token=a'));
});
