import { ACCOUNT } from './seed';

/** Vendure with its Admin UI. `then` runs once it is up, and sees it as `app`. */
export const server = (then: string) => `
const vendure = require('@vendure/core');
const { AdminUiPlugin } = require('@vendure/admin-ui-plugin');
const port = Number(process.env.PORT);

let forget = false;
function serve(request, response, next) {
  if (request.originalUrl === '/forget') {
    forget = true;
    return response.end();
  }
  // The browser would carry one goal's filters and columns into the next.
  if (forget && request.headers['sec-fetch-dest'] === 'document') {
    forget = false;
    response.setHeader('Clear-Site-Data', '"storage"');
  }
  response.setHeader('Content-Security-Policy', "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:");
  next();
}

vendure.bootstrap({
  apiOptions: { hostname: '127.0.0.1', port, middleware: [{ route: '/', handler: serve, beforeListen: true }] },
  authOptions: { tokenMethod: 'cookie', cookieOptions: { secret: 'bench' }, superadminCredentials: ${JSON.stringify(ACCOUNT)} },
  dbConnectionOptions: { type: 'postgres', host: process.env.PGHOST, username: 'postgres', database: 'postgres',
    synchronize: Boolean(process.env.SEEDING) },
  // The database is put back under it.
  entityOptions: { channelCacheTtl: 1, zoneCacheTtl: 1, taxRateCacheTtl: 1 },
  paymentOptions: { paymentMethodHandlers: [vendure.dummyPaymentHandler] },
  logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Error }),
  plugins: [vendure.DefaultSearchPlugin, AdminUiPlugin.init({ route: 'admin', port, adminUiConfig: { tokenMethod: 'cookie' } })],
}).then(async (app) => {
  await app.get(vendure.JobQueueService).start();
  ${then}
}).catch((error) => { console.error(error); process.exit(1); });`;

/** Ends once the search index and the collections are filled. */
export const FINISH = `
const jobs = app.get(vendure.ConfigService).jobQueueOptions.jobQueueStrategy;
await app.get(vendure.SearchService).reindex(ctx);
do {
  await require('timers/promises').setTimeout(1000);
} while ((await jobs.findMany()).items.some((job) => !job.isSettled));
process.exit();`;
