import { useEffect, useState, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';

/** `visit` counts navigations; `revision` counts changes to the list of threads. */
export let state = {
  options: window.initialOptions,
  view: 'home',
  thread: undefined,
  notice: '',
  kept: '',
  visit: 0,
  revision: 0,
};
const listeners = new Set();

export function update(changes) {
  state = { ...state, ...changes };
  for (const listener of listeners) {
    listener();
  }
}

function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useStore = () => useSyncExternalStore(subscribe, () => state);
export const useOptions = () => useStore().options;

export function useLateMount() {
  const [mounted, setMounted] = useState(state.options.mountDelayMs === 0);
  useEffect(() => {
    const timer = setTimeout(() => setMounted(true), state.options.mountDelayMs);
    return () => clearTimeout(timer);
  }, []);
  return mounted;
}

const socket = new WebSocket(`ws://${location.host}`);
const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
const spent = {};

socket.onmessage = ({ data }) => {
  const { acknowledge, ...options } = JSON.parse(data);
  // The greeting may have been written before the server heard what this page had used up.
  flushSync(() => update({ options: acknowledge ? options : { ...options, ...spent } }));
  if (acknowledge) {
    socket.send('acknowledged');
  }
  if (options.challenge === 'before') {
    location.reload();
  }
};

/** Uses up a one-time option, here and on the server. */
export function spend(name) {
  spent[name] = '';
  update({ options: { ...state.options, ...spent } });
  opened.then(() => socket.send(name));
}
