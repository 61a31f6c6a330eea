import { edited } from '../../flows/edit';
import { countSteps } from '../../flows/entries';
import { checkName, claimName } from '../../flows/names';
import {
  deleteFlow,
  flowId,
  flowNamed,
  loadFlow,
  loadFlows,
  requireFlow,
  saveFlow,
} from '../../flows/store';
import type { Params } from '../../protocol/requests';
import { ProblemError } from '../../wording/word-problem';
import { withDoubt } from '../runs/with-flow';
import type { Services } from '../state/services';
import { awaitRecording, finishRecording, showRecording, startRecording } from './record';

export const FLOW_HANDLERS = {
  flows: listFlows,
  flow: showFlow,
  remove_flow: removeFlow,
  import_flow: importFlow,
  edit_flow: editFlow,
  record: startRecording,
  recording: showRecording,
  await_recording: awaitRecording,
  finish_recording: finishRecording,
};

async function listFlows(services: Services) {
  const flows = await Promise.all((await loadFlows()).map((flow) => withDoubt(services, flow)));
  return { flows: flows.map((flow) => ({ ...flow, steps: countSteps(flow) })) };
}

async function showFlow(services: Services, { id }: Params<'flow'>) {
  return withDoubt(services, await requireFlow(id));
}

async function editFlow(_: Services, { id, edits }: Params<'edit_flow'>) {
  let flow = await requireFlow(id);
  for (const edit of edits) {
    const isName = edit.kind === 'name';
    flow = edited(flow, isName ? { ...edit, name: await checkName(edit.name, flow.id) } : edit);
  }
  await (flow.name && checkName(flow.name, flow.id));
  await saveFlow(flow);
  return flow;
}

async function removeFlow(services: Services, params: Params<'remove_flow'>) {
  await deleteFlow((await showFlow(services, params)).id);
  return {};
}

/** It replaces the flow of its name. The file's id and `taught_here` are ignored, and it cannot clear the doubt of a flow that it replaces. */
async function importFlow(_: Services, { flow: given }: Params<'import_flow'>) {
  if (given.url.includes('[masked]')) {
    throw new ProblemError('args.invalid/masked-flow');
  }
  const flow = { ...given, url: new URL(given.url).href, taught_here: undefined };
  const namesake = flow.name === undefined ? undefined : await flowNamed(flow.name);
  const id =
    namesake?.id ??
    (flow.recorded ? (await claimName(flow.name ?? flow.goal)).id : await flowId(flow));
  const known = await loadFlow(id);
  await saveFlow({
    ...flow,
    id,
    name: flow.name ?? known?.name,
    used_at: new Date().toISOString(),
    last_run: known?.last_run,
    in_doubt: flow.in_doubt || known?.in_doubt === true,
  });
  return { id };
}
