import { FlaskConical, Play } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { inputsOf } from '../../../flows/inputs';
import { usesVariable } from '../../../language/template';
import type { Client } from '../../../protocol/client';
import type { Flow } from '../../../protocol/flow';
import type { FlowEdit } from '../../../protocol/flow-edit';
import { ErrorNote } from '../../error-note';
import { useAction } from '../../use-action';
import { toUpload } from '../to-upload';
import { untilStarted } from '../until-started';
import { Renamable } from './renamable';

interface Props {
  client: Client;
  flow: Flow;
  onEdit(edit: FlowEdit): Promise<void>;
  onStarted(runId: string): void;
}

/** The flow's variables, with the values for one run. */
export function FlowValues({ client, flow, onEdit, onStarted }: Props) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [files, setFiles] = useState<Record<string, File | undefined>>({});
  const action = useAction();
  const { vars, secrets } = inputsOf(flow);
  const { constants = {} } = flow;
  const shown = (name: string) => typed[name] ?? constants[name] ?? flow.vars[name] ?? '';
  const type = (name: string) => (event: { currentTarget: { value: string } }) =>
    setTyped({ ...typed, [name]: event.currentTarget.value });
  const isFile = (name: string) =>
    flow.steps.some(({ op, value }) => op === 'UPLOAD' && usesVariable(value, name));
  // A value keeps its place when it is fixed.
  const place = (name: string) => JSON.stringify(flow.steps).indexOf(`{${name}}`);
  const names = [...vars, ...Object.keys(constants), ...secrets].sort(
    (a, b) => place(a) - place(b),
  );

  async function run(rehearse: boolean): Promise<void> {
    const valueFor = (name: string) => [
      name,
      isFile(name) ? (files[name]?.name ?? '') : shown(name),
    ];
    const params = {
      goal: '',
      flow: flow.id,
      vars: Object.fromEntries(vars.map(valueFor)),
      secrets: Object.fromEntries(secrets.filter(shown).map(valueFor)),
      files: await Promise.all(
        Object.values(files).flatMap((file) => (file ? toUpload(file) : [])),
      ),
      rehearse,
    };
    onStarted(await untilStarted((onEvent) => client.call('run', params, onEvent)));
  }

  function fix(variable: string, isFixed: boolean): void {
    const edit = isFixed
      ? ({ kind: 'fix', variable, value: shown(variable) } as const)
      : ({ kind: 'unfix', variable } as const);
    void action.start(() => onEdit(edit));
  }

  return (
    <section class="stack flow-values other-ways" aria-labelledby="values-title">
      <h3 class="label" id="values-title">
        Run it once
      </h3>
      {names.map((name) => (
        <div class="field" key={name}>
          <div class="row spread">
            <Renamable
              name={name}
              what={name}
              onRename={(to) =>
                onEdit({ kind: 'rename', from: name, to: to.trim().replace(/\s+/g, '_') })
              }
            >
              <label for={`value-${name}`}>
                <var>{name}</var>
              </label>
            </Renamable>
            {secrets.includes(name) && <span class="muted">Never stored</span>}
            {!secrets.includes(name) && !isFile(name) && (
              <label class="row muted always">
                <input
                  type="checkbox"
                  aria-label={`Always use this value for ${name}`}
                  checked={name in constants}
                  onChange={({ currentTarget }) => fix(name, currentTarget.checked)}
                />
                Always use this
              </label>
            )}
          </div>
          {secrets.includes(name) ? (
            <input
              id={`value-${name}`}
              type="password"
              autocomplete="off"
              value={shown(name)}
              onInput={type(name)}
            />
          ) : isFile(name) ? (
            <input
              id={`value-${name}`}
              type="file"
              onChange={({ currentTarget }) =>
                setFiles({ ...files, [name]: currentTarget.files?.[0] })
              }
            />
          ) : (
            <textarea
              id={`value-${name}`}
              rows={1}
              disabled={name in constants}
              value={shown(name)}
              onInput={type(name)}
            />
          )}
        </div>
      ))}
      <ErrorNote message={action.error} />
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={action.busy}
          onClick={() => action.start(() => run(false))}
        >
          <Play />
          Run
        </button>
        <button type="button" disabled={action.busy} onClick={() => action.start(() => run(true))}>
          <FlaskConical />
          Rehearse
        </button>
        <span class="muted">A rehearsal sends nothing.</span>
      </div>
    </section>
  );
}
