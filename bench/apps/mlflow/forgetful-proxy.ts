import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Leaves the browser as that of a user who has closed the welcome dialog. */
const FORGET = `<script>
localStorage.clear();
localStorage.setItem('_mlflow_model_registry_promo_modal_dismissed', 'true');
</script>`;

/**
 * MLflow keeps filters, columns and sort orders in the browser, where a reset cannot reach. This
 * passes everything on, and after `forget` adds a script to the next load of the page.
 */
export async function startForgetfulProxy(serverPort: number) {
  let mustForget = true;
  const server = createServer((asked, reply) => {
    const { url: path, method } = asked;
    const isPage = path === '/';
    const headers = isPage ? {} : asked.headers;
    const passed = request({ host: '127.0.0.1', port: serverPort, path, method, headers });
    passed.on('error', () => reply.destroy());
    passed.on('response', async (answer) => {
      if (!isPage) {
        answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
        return;
      }
      const html = (await answer.toArray()).join('');
      reply.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' });
      reply.end(mustForget ? html.replace('<head>', `<head>${FORGET}`) : html);
      mustForget = false;
    });
    asked.pipe(passed);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    forget() {
      mustForget = true;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
