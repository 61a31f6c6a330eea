/** What the stand-in's own page calls. These stay on when the site's JSON routes are switched off. */
export const APP_ROUTES = [
  ['ask', /^POST \/app\/ask$/, ask],
  ['follow', /^GET \/app\/thread\/([^/]+)$/, follow],
  ['stop', /^POST \/app\/stop\/([^/]+)$/, stop],
  ['remove', /^POST \/app\/delete\/([^/]+)$/, remove],
  ['titles', /^GET \/app\/threads$/, titles],
];

function ask({ account, options, set }, { body }, response) {
  const { reason, thread, turn } = account.ask(body);
  if (reason) {
    return [reason === 'quota' ? 429 : 409, { reason }];
  }
  if (options.challenge === 'after-send') {
    set({ challenge: 'before' });
  }
  const leave = stream(thread, response);
  if (options.freeze) {
    turn.once('halfway', leave);
  }
  turn.play();
}

function follow({ account }, { id }, response) {
  const thread = account.find(id);
  if (!thread) {
    return [404, {}];
  }
  stream(thread, response);
}

/** Writes the thread as a line of JSON, and again after each change of its last turn. */
function stream({ uuid, path, title, turns }, response) {
  const turn = turns.at(-1);
  const leave = () => {
    turn.off('change', write);
    response.end();
  };
  const write = () => {
    const views = turns.map(({ view }) => view);
    response.write(`${JSON.stringify({ uuid, path, title, turns: views })}\n`);
    if (turn.view.settled) {
      leave();
    }
  };
  response.writeHead(200, { 'content-type': 'application/x-ndjson', 'cache-control': 'no-store' });
  response.on('close', leave);
  turn.on('change', write);
  write();
  return leave;
}

function stop({ account }, { id }) {
  const turn = account.find(id)?.turns.at(-1);
  if (turn && !turn.view.ended) {
    turn.stop();
  }
  return [200, {}];
}

function remove({ account }, { id }) {
  const thread = account.find(id);
  if (thread) {
    account.delete(thread, 'page');
  }
  return [200, {}];
}

function titles({ account, options }, { query }) {
  const found = options.signedOut ? [] : account.list(query.get('term') ?? '');
  const page = found.slice(0, Number(query.get('limit')));
  return [200, page.map(({ uuid, path, title }) => ({ uuid, path, title }))];
}
