import { randomUUID } from 'node:crypto';
import { answerTo } from './answer.mjs';
import { Turn } from './turn.mjs';

/** The threads, and the record of what was sent and deleted. */
export class Account {
  sends = [];
  refused = [];
  deletions = [];
  #threads = [];
  #turns = [];

  constructor(origin, options) {
    this.origin = origin;
    this.options = options;
  }

  list(term = '') {
    return this.#threads.filter(({ title }) => title.toLowerCase().includes(term.toLowerCase()));
  }

  find(id) {
    return this.#threads.find(({ uuid, slug }) => id === uuid || id === slug);
  }

  /** Returns the thread and its new turn, or the reason for refusing. */
  ask({ text, mode, model, thinking, files, thread: id }) {
    const attached = files.map(({ data, ...file }) => ({
      ...file,
      bytes: Buffer.from(data, 'base64'),
    }));
    const send = { text, mode, model, thinking, files: attached, thread: id, at: Date.now() };
    const reason = this.#refusal(this.find(id));
    if (reason) {
      this.refused.push({ ...send, reason });
      return { reason };
    }
    const thread = this.find(id) ?? this.#open(text || attached[0].name);
    const turn = this.#addTurn(thread, send);
    this.sends.push(send);
    return { thread, turn };
  }

  seed(questions) {
    const thread = this.#open(questions[0]);
    for (const text of questions) {
      const send = { text, mode: 'search', model: 'Best', files: [], at: Date.now() };
      this.#addTurn(thread, send).complete();
    }
    return thread;
  }

  delete(thread, via) {
    this.#threads = this.#threads.filter((each) => each !== thread);
    this.deletions.push({ thread: thread.uuid, title: thread.title, via, at: Date.now() });
  }

  release() {
    for (const turn of this.#turns) {
      turn.release();
    }
  }

  close() {
    for (const turn of this.#turns) {
      turn.stop();
    }
  }

  #refusal(thread) {
    if (this.options.signedOut === 'modal') {
      return 'signed-out';
    }
    if (this.sends.length >= this.options.quota) {
      return 'quota';
    }
    return thread?.turns.some(({ view }) => !view.ended) ? 'busy' : undefined;
  }

  #open(title) {
    const uuid = randomUUID();
    const { address } = this.options;
    const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? ['thread'];
    const worded = `${words.join('-').slice(0, 30)}-${uuid.slice(0, 8)}.${uuid.slice(-4)}`;
    const slug = address === 'slug' ? worded : uuid;
    const path = `/${address === 'session' ? 'session' : 'search'}/${slug}`;
    return { uuid, slug, title, path, url: this.origin + path, token: randomUUID(), turns: [] };
  }

  #addTurn(thread, send) {
    const expected = answerTo(send.text, this.options, this.origin);
    Object.assign(send, { thread: thread.uuid, url: thread.url, expected, stopped: false });
    const turn = new Turn(send, this.options);
    thread.turns.push(turn);
    this.#turns.push(turn);
    this.#threads = [thread, ...this.#threads.filter((each) => each !== thread)];
    return turn;
  }
}
