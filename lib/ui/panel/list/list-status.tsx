import { CircleCheck, Layers, LoaderCircle, Square, TriangleAlert } from 'lucide-preact';
import type { RecordBatch } from '../../../protocol/extraction';
import { isProblem } from '../../../wording/problem';
import { figure } from '../../../wording/problems/entry';
import { causeAndCure, wordProblem } from '../../../wording/word-problem';
import type { Progress, ReadList } from './use-list';

function counted({ count, total, pages }: RecordBatch): string {
  const isPart = total !== undefined && total > count;
  const records = isPart ? `${figure(count)} of ${figure(total)}` : figure(count);
  const from = pages > 1 ? ` from ${figure(pages)} pages` : '';
  return `${records} ${count === 1 && !isPart ? 'record' : 'records'}${from}`;
}

export function ListProgress({ progress, onStop }: { progress: Progress; onStop(): void }) {
  const batch = progress.allPages ? progress.batch : undefined;
  return (
    <div class="card active">
      <div class="row spread">
        <p class="noted" role="status">
          <LoaderCircle class="spinning" />
          {batch ? `Read ${counted(batch)}…` : 'Reading the page…'}
        </p>
        <button type="button" onClick={onStop}>
          <Square />
          Stop
        </button>
      </div>
      {batch?.total !== undefined && (
        <progress aria-label="Records read" value={batch.count} max={batch.total} />
      )}
    </div>
  );
}

/** Says whether the list is whole. `onAll` is given while the tab still shows it. */
export function ListStatus({ shown, onAll }: { shown: ReadList; onAll?(): void }) {
  const { result, allPages } = shown;
  const { complete, problem, reason } = result;
  // The button is the cure for these.
  const isOnePage =
    !allPages &&
    (isProblem(problem, 'extract.incomplete/more') ||
      isProblem(problem, 'extract.incomplete/earlier'));
  const why = isOnePage ? causeAndCure('pages', problem)?.cause : wordProblem('pages', problem);
  const sure = result.total === undefined ? 'The page shows no sign of more.' : '';
  return (
    <section class={`card ${complete ? 'good' : 'warning'}`} aria-label="Result">
      <p class="noted" role="status">
        {complete ? <CircleCheck /> : <TriangleAlert />}
        <span>
          <b>
            {complete ? 'Complete' : 'Not complete'}: {counted(result)}.
          </b>{' '}
          {complete ? sure || "That is the page's own total." : (why ?? reason)}
        </span>
      </p>
      {!complete && onAll && (
        <button type="button" class={isOnePage ? 'primary' : ''} onClick={onAll}>
          <Layers />
          {allPages ? 'Try all pages again' : 'Get all pages'}
        </button>
      )}
    </section>
  );
}
