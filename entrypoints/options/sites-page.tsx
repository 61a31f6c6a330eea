import { Signpost, Trash2 } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SiteMemory } from '../../lib/protocol/site-memory';
import { ErrorNote } from '../../lib/ui/error-note';
import { useAction } from '../../lib/ui/use-action';
import { formatTime } from '../../lib/ui/viewer/format';
import type { Caller } from '../../lib/ui/worker-connection';
import { describeContents, summariseSite } from '../../lib/wording/describe-memory';
import { wordError } from '../../lib/wording/word-problem';
import { counted } from './confirm-dialog';
import { useRevision } from './use-revision';

/** Forgetting asks no question: all that is lost is learnt again by the next run there. */
export function SitesPage({ worker }: { worker: Caller }) {
  const [{ sites, error }, setLoaded] = useState<{ sites?: SiteMemory[]; error?: string }>({});
  const [revision, advance] = useRevision('sites');
  const [news, setNews] = useState('');
  const action = useAction();
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    worker
      .call('sites', {})
      .then(setLoaded, (thrown) => setLoaded({ error: wordError('pages', thrown) }));
  }, [revision]);

  const forget = (origin?: string) =>
    action.start(async () => {
      const { cleared } = await worker.call('clear_sites', { origin }).finally(advance);
      setNews(`Forgot ${counted(cleared.length, 'site')}.`);
      // The button that had the keyboard goes with what it removed.
      title.current?.focus();
    });

  return (
    <section class="stack flows-page sites-page" aria-labelledby="sites-title">
      <div class="row spread">
        <h2 id="sites-title" tabIndex={-1} ref={title}>
          Remembered sites
        </h2>
        {Boolean(sites?.length) && (
          <button type="button" onClick={() => forget()}>
            <Trash2 />
            Forget all
          </button>
        )}
      </div>
      <p class="muted">
        Runs remember a site’s sections, search boxes and the labels of its forms, so that the next
        goal there goes straight to its page. Nothing that was typed is kept, and a * stands for a
        project’s or a record’s name. <span role="status">{news}</span>
      </p>
      <ErrorNote message={error ?? action.error} />
      <ul aria-label="Sites">
        {sites?.map((site) => (
          <SiteItem key={site.origin} site={site} onForget={() => forget(site.origin)} />
        ))}
      </ul>
      {sites?.length === 0 && (
        <div class="nothing">
          <Signpost />
          <p>No sites are remembered.</p>
        </div>
      )}
    </section>
  );
}

function SiteItem({ site, onForget }: { site: SiteMemory; onForget(): void }) {
  const [isOpen, setOpen] = useState(false);
  const sections = site.sections.toSorted((a, b) => a.address.localeCompare(b.address));
  return (
    <li>
      <div class="field">
        <b class="brief">{site.origin}</b>
        <p class="muted">Last used {formatTime(site.used_at)}</p>
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{summariseSite(site)}</summary>
          <ul>
            {isOpen &&
              sections.map((section) => (
                <li key={section.address}>
                  {section.name} <code>{section.address}</code>
                  {describeContents(section).map((line, at) => (
                    <p key={at} class="muted">
                      {line}
                    </p>
                  ))}
                </li>
              ))}
          </ul>
        </details>
      </div>
      <button type="button" aria-label={`Forget ${site.origin}`} onClick={onForget}>
        <Trash2 />
        Forget
      </button>
    </li>
  );
}
