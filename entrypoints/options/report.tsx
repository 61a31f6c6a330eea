// Built apart from the extension, as the script of `jevw receipts --html`.
import '../../lib/ui/theme.css';
import '../../lib/ui/parts.css';
import '../../lib/ui/viewer/viewer.css';
import { render } from 'preact';
import { TopBar } from '../../lib/ui/top-bar';
import { formatTime } from '../../lib/ui/viewer/format';
import { reportSource } from '../../lib/ui/viewer/report-source';
import { Viewer } from '../../lib/ui/viewer/viewer';
import { CALLS_LABEL } from './calls-label';

const blocks = [...document.querySelectorAll('script[type="application/json"]')];
const source = reportSource(blocks.map((block) => JSON.parse(block.textContent)));

render(
  <>
    <TopBar>
      <p class="muted">Receipts as of {formatTime(document.body.dataset.written ?? '')}</p>
    </TopBar>
    <main>
      <Viewer source={source} callsLabel={CALLS_LABEL} />
    </main>
  </>,
  document.body.appendChild(document.createElement('div')),
);
