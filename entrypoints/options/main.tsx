import '../../lib/ui/theme.css';
import '../../lib/ui/parts.css';
import '../../lib/ui/viewer/viewer.css';
import './options.css';
import './flows.css';
import './confirm-dialog.css';
import { render } from 'preact';
import { openDatabase } from '../../lib/storage/receipts/database';
import { App } from './app';

// The page reads and writes the settings itself, so the worker has no method that returns a key.
render(<App database={openDatabase()} />, document.body);
