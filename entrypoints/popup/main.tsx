import '../../lib/ui/theme.css';
import '../../lib/ui/parts.css';
import './popup.css';
import { render } from 'preact';
import { browser } from 'wxt/browser';
import { App } from './app';
import { loadDraft } from './draft';

// Only a page in a tab has a current tab; the toolbar's popup has none.
const [draft, ownTab] = await Promise.all([loadDraft(), browser.tabs.getCurrent()]);
const inTab = ownTab !== undefined;
document.documentElement.classList.toggle('in-tab', inTab);
render(<App savedDraft={draft} inTab={inTab} />, document.body);
