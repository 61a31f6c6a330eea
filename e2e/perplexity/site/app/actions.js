import { state, update } from './store';

const THREAD_PATH = /^\/(?:search|session)\/([^/]+)$/;
let latestStream = 0;

export function navigate(path) {
  history.pushState(null, '', path);
  route();
}

export async function route() {
  const { pathname, search } = location;
  const id = THREAD_PATH.exec(pathname)?.[1];
  const stream = ++latestStream;
  const show = (view) =>
    update({ view, thread: undefined, notice: '', kept: '', visit: state.visit + 1 });
  if (id && id !== 'new') {
    show('thread');
    const response = await fetch(`/app/thread/${id}`);
    return response.ok ? read(response, stream) : show('missing');
  }
  show(pathname === '/library' ? 'library' : 'home');
  const text = new URLSearchParams(search).get('q');
  if (text) {
    ask({ text });
  } else if (pathname.startsWith('/search')) {
    history.replaceState(null, '', '/');
  }
}

/** Resolves to whether the question was accepted. */
export async function ask(question) {
  const plain = { mode: 'search', model: 'Best', thinking: false, files: [] };
  const body = JSON.stringify({ ...plain, ...question, thread: state.thread?.uuid });
  const { visit } = state;
  const response = await fetch('/app/ask', { method: 'POST', body });
  if (!response.ok) {
    update({ notice: (await response.json()).reason });
    return false;
  }
  if (visit === state.visit) {
    read(response, ++latestStream);
  }
  return true;
}

export function stopAnswer() {
  fetch(`/app/stop/${state.thread.uuid}`, { method: 'POST' });
}

export async function deleteThread(uuid) {
  await fetch(`/app/delete/${uuid}`, { method: 'POST' });
  update({ revision: state.revision + 1 });
  if (state.thread?.uuid === uuid) {
    navigate('/');
  }
}

async function read(response, stream) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (;;) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done || stream !== latestStream) {
      return reader.cancel().catch(() => {});
    }
    const lines = (rest + value).split('\n');
    rest = lines.pop();
    for (const line of lines) {
      showThread(JSON.parse(line));
    }
  }
}

function showThread(thread) {
  if (state.view === 'thread') {
    update({ thread, notice: '' });
    return;
  }
  const visit = state.visit + 1;
  const { temporaryAddressMs, keepsText } = state.options;
  const kept = keepsText ? thread.turns[0].question : '';
  const temporary = `/search/new/${crypto.randomUUID()}`;
  history.pushState(null, '', temporaryAddressMs > 0 ? temporary : thread.path);
  update({ view: 'thread', thread, notice: '', kept, visit, revision: state.revision + 1 });
  setTimeout(() => {
    if (visit === state.visit) {
      history.replaceState(null, '', thread.path);
    }
  }, temporaryAddressMs);
}
