import { CircleAlert, CircleCheck, PlugZap } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Caller } from '../../lib/ui/worker-connection';
import { wordError } from '../../lib/wording/word-problem';
import { Field, type Form } from './field';
import { endpointOf, type Server, type Values } from './form-values';
import { Section } from './section';

const SERVERS = {
  jev: {
    title: 'Jev',
    about:
      'With a key, Jev decides each step, and is sent the goal and the text of the page. Without one, jevw decides in this browser and sends nothing.',
    url: 'https://api.typesafe.ai',
    model: 'jev-latest',
    unset: 'Give a key first.',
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

async function test(worker: Caller, values: Values, server: Server): Promise<Verdict> {
  try {
    const endpoint = endpointOf(values, server);
    if (!endpoint) {
      return { tone: 'warning', text: SERVERS[server].unset };
    }
    const { host } = new URL(endpoint.url);
    const { tried } = await worker.call('test_endpoint', {
      server,
      models: { [server]: endpoint },
    });
    return tried
      ? { tone: 'good', text: `${host} answers${endpoint.key ? ' to the key' : ''}.` }
      : { tone: 'warning', text: `${host} lists no models, so the key was not tried.` };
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
  // A verdict holds for the address and key that were tried, and goes when either changes.
  const typed = JSON.stringify([form.values[name('url')], form.values[name('key')]]);
  const [verdicts, setVerdicts] = useState<Partial<Record<string, Verdict>>>({});
  const verdict = verdicts[typed];

  async function runTest(): Promise<void> {
    setVerdicts({ [typed]: { tone: 'neutral', text: 'Testing…' } });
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
