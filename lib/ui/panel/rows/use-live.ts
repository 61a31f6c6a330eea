import { useEffect, useState } from 'preact/hooks';
import { onChanges } from '../../../storage/changes';

/** What `load` gives, loaded again when one of the tables is written to. A lost worker is reported by the page as a whole. */
export function useLive<T>(tables: string[], load: () => Promise<T>, inputs: unknown[]) {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let latest = 0;
    const reload = () => {
      const turn = ++latest;
      load().then(
        (loaded) => turn === latest && setValue(loaded),
        () => {},
      );
    };
    reload();
    const stop = onChanges(tables, reload);
    return () => {
      latest++;
      stop();
    };
  }, inputs);
  return value;
}
