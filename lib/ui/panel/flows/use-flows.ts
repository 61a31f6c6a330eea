import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import type { Client } from '../../../protocol/client';
import type { FlowSummary } from '../../../protocol/flow';
import type { Result } from '../../../protocol/requests';
import { onChanges } from '../../../storage/changes';
import { wordError } from '../../../wording/word-problem';

/** A person types several keys a second, and each is stored. */
const GATHER_MS = 200;

/** The stored flows, kept current. */
export function useFlows(client: Client) {
  const [loaded, setLoaded] = useState<{ flows?: FlowSummary[]; error?: string }>({});
  const reload = () =>
    client
      .call('flows', {})
      .then(setLoaded, (error) => setLoaded({ error: wordError('pages', error) }));
  useEffect(() => {
    void reload();
    return onChanges(['flows'], reload);
  }, [client]);
  return { ...loaded, reload };
}

/** The recording under way, whoever began it. */
export function useRecording(client: Client) {
  const [recording, setRecording] = useState<Result<'recording'>['recording']>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const load = () => {
      timer = undefined;
      client.call('recording', {}).then(
        (now) => setRecording(now.recording),
        () => {},
      );
    };
    const onChanged = (changes: object) => {
      if (Object.keys(changes).some((key) => key.startsWith('record'))) {
        timer ??= setTimeout(load, GATHER_MS);
      }
    };
    load();
    browser.storage.session.onChanged.addListener(onChanged);
    return () => {
      clearTimeout(timer);
      browser.storage.session.onChanged.removeListener(onChanged);
    };
  }, [client]);
  return recording;
}
