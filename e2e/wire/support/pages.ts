import type { Site } from '../../support/site';

/** A button that runs `code`, and shows at once that it was clicked. */
export const button = (label: string, code: string) =>
  `<button type=button id=control>${label}</button><output id=said></output>
  <script>control.onclick = () => { said.textContent = 'Opened ' + ++said.dataset.n; ${code} }; said.dataset.n = 0</script>`;

export const send = (method: string, url: string, body = '') =>
  `fetch('${url}', { method: '${method}', body: ${JSON.stringify(body)} || undefined }).catch(() => {})`;

export const answering =
  (status: number, body = '', headers = {}) =>
  (_, response) =>
    void response.writeHead(status, headers).end(body);

export const json = (body, status = 200) =>
  answering(status, JSON.stringify(body), { 'content-type': 'application/json' });

/** What reached the server besides pages, as `METHOD /path`. */
export const arrived = (site: Site, pages = ['/', '/frame', '/worker.js']) =>
  site.requests
    .filter(({ method, path }) => method !== 'GET' || !pages.includes(path))
    .map(({ method, path }) => `${method} ${path}`);

const form = (more: string, fields = '') =>
  `<form method=post ${more}><label>Note <input name=note></label>${fields}<button>Details</button></form>`;

/** Each way in which a control called "Details" can ask for `path`. */
export const ROUTES = {
  'a form': (path) => form(`action=${path}`),
  'a form into a new tab': (path) => form(`action=${path} target=_blank`),
  'a link': (path) => `<a href=${path}>Details</a>`,
  'a link into a new tab': (path) => `<a href=${path} target=_blank>Details</a>`,
  fetch: (path) => button('Details', send('POST', path)),
  XHR: (path) =>
    button('Details', `const x = new XMLHttpRequest(); x.open('POST', '${path}'); x.send()`),
  'a beacon': (path) => button('Details', `navigator.sendBeacon('${path}')`),
  'a timer': (path) => button('Details', `setTimeout(() => ${send('POST', path)}, 250)`),
  'a worker': (path) =>
    button(
      'Details',
      `new Worker(URL.createObjectURL(new Blob([\`${send('POST', `\${location.origin}${path}`)}\`]))); setTimeout(() => {})`,
    ),
  'a frame of another site': (path, site) => {
    site.serve({ '/frame': button('Details', send('POST', path)) });
    return `<iframe src="${site.url('/frame', 'b.test')}"></iframe>`;
  },
};
