import { useMemo } from 'preact/hooks';
import type { Database } from '../../lib/storage/receipts/database';
import { TopBar } from '../../lib/ui/top-bar';
import { useHash } from '../../lib/ui/use-hash';
import { connectOnDemand } from '../../lib/ui/worker-connection';
import { FlowsPage } from './flows-page';
import { ReceiptsPage } from './receipts-page';
import { SettingsForm } from './settings-form';
import { SitesPage } from './sites-page';

const PAGES = { settings: 'Settings', receipts: 'Receipts', flows: 'Flows', sites: 'Sites' };

/** This page never calls `watch`: a tab left open is not a person who can be asked. */
export function App({ database }: { database: Database }) {
  const worker = useMemo(connectOnDemand, []);
  const hash = useHash();
  const shown = Object.keys(PAGES).find((name) => hash.startsWith(name)) ?? 'settings';
  return (
    <>
      <TopBar>
        <nav class="tabs">
          {Object.entries(PAGES).map(([name, label]) => (
            <a key={name} href={`#${name}`} aria-current={name === shown && 'page'}>
              {label}
            </a>
          ))}
        </nav>
      </TopBar>
      <main>
        {/* Hidden and not removed, so that a look at another page loses no edit. */}
        <div hidden={shown !== 'settings'}>
          <SettingsForm database={database} worker={worker} />
        </div>
        {shown === 'receipts' && <ReceiptsPage worker={worker} />}
        {shown === 'flows' && <FlowsPage worker={worker} />}
        {shown === 'sites' && <SitesPage worker={worker} />}
      </main>
    </>
  );
}
