import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { homePage, missingPage, resultsPage, stayPage, tripPage } from './pages.mjs';
import { STAYS } from './stays.mjs';

const STYLE = readFileSync(new URL('style.css', import.meta.url));

/** A small travel site on loopback. `record` lists what its visitors really did. */
export async function startDemoSite() {
  const record = [];
  const saved = [];

  function search(query) {
    const city = (query.get('destination') ?? '').trim();
    const dates = query.has('flexible') ? 'flexible dates' : 'exact dates';
    const summary = `${city}, ${query.get('guests')}, ${dates}`;
    record.push(`Searched for ${summary}`);
    const stays = STAYS.filter((stay) => stay.city.toLowerCase().includes(city.toLowerCase()));
    return resultsPage(summary, stays);
  }

  function save(form) {
    const stay = stayIn(form);
    const note = form.get('note') ?? '';
    if (stay) {
      saved.push({ stay, note });
      record.push(`Saved ${stay.name} with the note "${note}"`);
    }
  }

  const pages = {
    '/': homePage,
    '/stays': search,
    '/stay': (query) => stayIn(query) && stayPage(stayIn(query)),
    '/trip': () => tripPage(saved),
  };

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    if (request.method === 'POST') {
      save(new URLSearchParams(await text(request)));
      response.writeHead(303, { location: '/trip' }).end();
    } else if (pathname === '/style.css') {
      response.writeHead(200, { 'content-type': 'text/css' }).end(STYLE);
    } else {
      const page = pages[pathname]?.(searchParams);
      response.writeHead(page ? 200 : 404, { 'content-type': 'text/html' });
      response.end(page ?? missingPage());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, record, stop };
}

function stayIn(fields) {
  return STAYS.find(({ id }) => String(id) === fields.get('id'));
}
