const NOT_FOUND = [404, { detail: { error_code: 'THREAD_NOT_FOUND' } }];
const PLENTY = 600;

/** The site's own JSON routes, as `[name, pattern, handler]`. A handler returns `[status, body]`. */
export const JSON_ROUTES = [
  ['list', /^POST \/rest\/thread\/list_ask_threads$/, listThreads],
  ['delete', /^DELETE \/rest\/thread\/delete_thread_by_entry_uuid$/, deleteThread],
  ['thread', /^GET \/rest\/thread\/([^/]+)$/, readThread],
  ['session', /^GET \/api\/auth\/session$/, session],
  ['quota', /^GET \/rest\/rate-limit\/all$/, quota],
];

function listThreads({ account, options }, { body }) {
  if (options.signedOut) {
    return [401, { detail: 'Unauthorized' }];
  }
  const { limit = 20, offset = 0, ascending, search_term: term } = body;
  const found = account.list(term ?? '');
  const page = (ascending ? found.toReversed() : found).slice(offset, offset + limit);
  const rows = page.map(({ slug, title, token, turns }) => ({
    uuid: turns[0].uuid,
    slug,
    title,
    last_query_datetime: new Date(turns.at(-1).send.at).toISOString(),
    display_model: turns.at(-1).model,
    query_count: turns.length,
    total_threads: found.length,
    read_write_token: token,
  }));
  return [200, rows];
}

function deleteThread({ account }, { body }) {
  const thread = account
    .list()
    .find(({ turns }) => turns.some(({ uuid }) => uuid === body.entry_uuid));
  if (!thread) {
    return NOT_FOUND;
  }
  if (thread.token !== body.read_write_token) {
    return [403, { detail: 'Forbidden' }];
  }
  account.delete(thread, 'route');
  return [200, { status: 'success' }];
}

function readThread({ account, options }, { id, query }) {
  const thread = account.find(id);
  if (!thread) {
    return NOT_FOUND;
  }
  const schematized = query.get('with_schematized_response') === 'true';
  const entries = thread.turns.map(({ view }) => ({
    query_str: view.question,
    status: view.ended ? 'COMPLETED' : 'PENDING',
    backend_uuid: view.uuid,
    display_model: view.model,
    related_queries: view.ended ? view.followUps : [],
    ...(schematized && options.record === 'workflow' ? workflow(view) : content(view, schematized)),
  }));
  const ordered = query.get('from_first') === 'true' ? entries : entries.toReversed();
  const start = Number(query.get('cursor')?.replace('after+', '') ?? 0);
  const end = start + options.recordPage;
  const has_next_page = end < entries.length;
  const next_cursor = has_next_page ? `after+${end}` : null;
  return [200, { entries: ordered.slice(start, end), has_next_page, next_cursor }];
}

function workflow({ markdown, sources }) {
  const said = (variant, text) => ({
    type: 'WORKFLOW_ITEM_TEXT',
    payload: { text_payload: { variant, text } },
  });
  const found = { type: 'WORKFLOW_ITEM_SOURCES', payload: { sources_payload: { sources } } };
  const steps = [
    { items: [said('thinking', 'Looking it up.'), found] },
    { items: [said('answer', markdown)] },
  ];
  return { blocks: [{ intended_usage: 'workflow_root', workflow_block: { steps } }] };
}

function content({ markdown: answer, sources }, schematized) {
  const web_results = sources.map(({ name, url, snippet }) => ({ name, url, snippet }));
  if (schematized) {
    const blocks = [
      { intended_usage: 'web_results', web_result_block: { web_results } },
      { intended_usage: 'ask_text', markdown_block: { answer } },
    ];
    return { blocks };
  }
  const final = {
    step_type: 'FINAL',
    content: { answer: JSON.stringify({ answer, web_results }) },
  };
  return { text: JSON.stringify([{ step_type: 'INITIAL_QUERY', content: {} }, final]) };
}

function session({ options }) {
  return [200, options.signedOut ? {} : { user: { id: 'tester', email: 'tester@example.test' } }];
}

function quota({ account, options }) {
  const left = Math.min(PLENTY, Math.max(0, options.quota - account.sends.length));
  const kinds = ['pro', 'research', 'labs', 'agentic_research'];
  return [200, Object.fromEntries(kinds.map((kind) => [`remaining_${kind}`, left]))];
}
