import { browser } from 'wxt/browser';
import { hash } from '../../page/dom/strings';
import { z } from '../../protocol/zod';
import { onlyShows } from '../../wire/judge-request';

const STORAGE_KEY = 'acting-addresses';
const KEPT = 1000;
const storedSchema = z.array(z.tuple([z.string(), z.boolean()])).catch([]);

/** A tab's history outlives the worker, so this does too. */
let known: Promise<Map<string, boolean>> | undefined;

function load() {
  known ??= browser.storage.session
    .get(STORAGE_KEY)
    .then((stored) => new Map(storedSchema.parse(stored[STORAGE_KEY])));
  return known;
}

const keyOf = (tabId: number, url: string) => `${tabId} ${hash(url.replace(/#.*/, ''))}`;
const saysItActs = (url: string) => /^http/.test(url) && !onlyShows(url);

async function note(key: string, acts: boolean): Promise<void> {
  const all = await load();
  all.set(key, acts || all.get(key) === true);
  const [oldest = ''] = all.keys();
  all.delete(all.size > KEPT ? oldest : '');
  await browser.storage.session.set({ [STORAGE_KEY]: [...all] });
}

/** An act that must be made only once did its work by loading this address. */
export function noteActing(tabId: number, url: string): void {
  void note(keyOf(tabId, url), true);
}

/** A form was posted to it. Its words then say nothing of a GET, and Chrome never posts again unasked. */
export function notePosted(tabId: number, url: string): void {
  void (saysItActs(url) && note(keyOf(tabId, url), false));
}

/** Whether loading an address of a tab's history once more could make an act again. */
export async function mayActAgain(tabId: number, url: string): Promise<boolean> {
  return (await load()).get(keyOf(tabId, url)) ?? saysItActs(url);
}

export async function hasActingAddress(tabId: number): Promise<boolean> {
  return [...(await load())].some(([key, acts]) => acts && key.startsWith(`${tabId} `));
}
