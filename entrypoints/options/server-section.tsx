import { CircleAlert, CircleCheck, PlugZap } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { DEFAULT_TIMEOUT_MS } from '../../lib/decide/llm/chat';
import { isJevChosen, JEV_URL } from '../../lib/protocol/model-settings';
import type { Caller } from '../../lib/ui/worker-connection';
import { describeCheck } from '../../lib/wording/describe-check';
import { wordError } from '../../lib/wording/word-problem';
import { BuiltInModel } from './built-in-model';
import { Field, type Form } from './field';
import { endpointOf, type Server, settingsOf, type Values } from './form-values';
import { Section } from './section';

const SERVERS = {
  jev: {
    title: 'Jev',
    about:
      'With a key, or the address of a server that needs none, Jev decides each step, and is sent the goal and the text of the page. With neither, jevw decides in this browser and sends nothing.',
    url: JEV_URL,
    model: 'jev-latest',
    unset: 'Give a key first, or the address of a server that needs none.',
  },
  llm: {
    title: 'Language model',
    about:
      'Any OpenAI-compatible endpoint. It is asked when jevw is unsure, and is then sent the goal and the text of the page. Without one, you are asked.',
    url: 'Such as http://localhost:11434/v1',
    model: undefined,
    unset: 'Give an address first.',
  },
};

interface Verdict {
  tone: 'good' | 'warning' | 'bad' | 'neutral';
  text: string;
}

const TESTING: Verdict = { tone: 'neutral', text: 'Testing…' };

async function test(worker: Caller, values: Values, server: Server): Promise<Verdict> {
  try {
    const endpoint = endpointOf(values, server);
    if (!endpoint || (server === 'jev' && !isJevChosen(endpoint))) {
      return { tone: 'warning', text: SERVERS[server].unset };
    }
    const checked = await worker.call('test_endpoint', {
      server,
      models: settingsOf(values, server),
    });
    return {
      tone: checked.is_other_model ? 'warning' : 'good',
      text: describeCheck(endpoint, checked),
    };
  } catch (error) {
    return { tone: 'bad', text: wordError('pages', error) };
  }
}

interface Props {
  worker: Caller;
  form: Form;
  server: Server;
}

export function ServerSection({ worker, form, server }: Props) {
  const { title, about, url, model } = SERVERS[server];
  const name = (part: string) => `models.${server}.${part}`;
  // A verdict holds for what was tried, and goes when any of that changes.
  const typed = JSON.stringify(
    ['url', 'model', 'key'].map((part) => form.values[name(part)] ?? ''),
  );
  const [verdicts, setVerdicts] = useState<Partial<Record<string, Verdict>>>({});
  const verdict = verdicts[typed];

  async function runTest(): Promise<void> {
    // Each test may be paid for, so a double click makes one.
    if (verdict === TESTING) {
      return;
    }
    setVerdicts({ [typed]: TESTING });
    const reached = await test(worker, form.values, server);
    setVerdicts((old) => ({ ...old, [typed]: reached }));
  }

  return (
    <Section title={title} about={about}>
      <Field form={form} name={name('url')} label="Address" placeholder={url} />
      <Field form={form} name={name('model')} label="Model name" placeholder={model} />
      <Field
        form={form}
        name={name('key')}
        label="Key"
        kind="key"
        hint="Kept in this browser, and sent only to the address above."
      />
      {server === 'llm' && (
        <>
          <Field
            form={form}
            name={name('timeout_s')}
            label="Time limit in seconds"
            kind="number"
            placeholder={String(DEFAULT_TIMEOUT_MS / 1000)}
          />
          <label class="tick">
            <input
              type="checkbox"
              checked={form.values[name('screenshots')] === 'true'}
              onChange={({ currentTarget }) =>
                form.change(name('screenshots'), currentTarget.checked ? 'true' : '')
              }
            />
            Also send a picture of the page
          </label>
          <BuiltInModel form={form} />
        </>
      )}
      <div class="row test">
        <button type="button" aria-label={`Test ${title}`} onClick={runTest}>
          <PlugZap />
          Test
        </button>
        <p class={`noted ${verdict?.tone ?? ''}`} role="status">
          {verdict?.tone === 'good' && <CircleCheck />}
          {(verdict?.tone === 'bad' || verdict?.tone === 'warning') && <CircleAlert />}
          {verdict?.text}
        </p>
      </div>
    </Section>
  );
}
