import { text } from 'node:stream/consumers';
import { APP_ROUTES } from './app-routes.mjs';
import { appPage, CHALLENGE_PAGE, sourcePage } from './documents.mjs';
import { JSON_ROUTES } from './json-routes.mjs';

const APP_PATH = /^\/(library|(search|session)(\/.*)?|academic|finance|health|patents)?$/;
const SOURCE_PATH = /^\/source\/\w+\/(\w+)-(\d+)$/;

export async function respond(site, incoming, response) {
  const { pathname: path, searchParams: query } = new URL(incoming.url, site.account.origin);
  const { method } = incoming;
  site.requests.push({ method, path });
  const send = (status, type, body) => {
    const headers = { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' };
    response.writeHead(status, headers).end(body);
  };

  const source = SOURCE_PATH.exec(path);
  if (source) {
    return send(200, 'text/html', sourcePage(source[1], source[2]));
  }
  if (path === '/app.js') {
    return send(200, 'text/javascript', site.script);
  }
  if (site.options.challenge === 'before' && !path.startsWith('/gone/')) {
    return send(403, 'text/html', CHALLENGE_PAGE);
  }
  if (APP_PATH.test(path)) {
    return send(200, 'text/html', appPage(site.options));
  }
  const line = `${method} ${path}`;
  const route = routes(site.options).find(([, pattern]) => pattern.test(line));
  if (!route) {
    return send(404, 'text/plain', 'Not found');
  }
  const body = await text(incoming)
    .then((raw) => JSON.parse(raw || '{}'))
    .catch(() => undefined);
  if (!body) {
    return send(400, 'text/plain', 'The body is not JSON');
  }
  const [, pattern, handle] = route;
  const reply = handle(site, { id: pattern.exec(line)[1], query, body }, response);
  if (reply) {
    send(reply[0], 'application/json', JSON.stringify(reply[1]));
  }
}

function routes({ routesOff }) {
  const isOn = ([name]) => !routesOff.includes(name) && !routesOff.includes('all');
  return [...APP_ROUTES, ...JSON_ROUTES.filter(isOn)];
}
