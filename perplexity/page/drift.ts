import { threadId } from '../protocol/addresses';
import type { Drift } from '../protocol/shapes';
import { composer, control, currentMode, draft, isGenerating, modelButton } from './composer';
import { match } from './find';
import { type Name, SELECTORS } from './selectors';
import { shownWall } from './walls';

type Probe = Drift['probes'][number];

const IN_COMPOSER: Name[] = [
  'submit',
  'stop',
  'modeButton',
  'computer',
  'attach',
  'fileInput',
  'modelButton',
  'removeFile',
];
const IN_PAGE: Name[] = [
  'editor',
  'scroller',
  'question',
  'entry',
  'answerBlock',
  'prose',
  'footer',
  'citation',
  'followUp',
  'sourcesPane',
  'linksTab',
  'sidebarThread',
];

/** What a page in this state must have for a question to be asked and read. */
function required(): Name[] {
  const isThread = threadId(location.href) !== undefined;
  const hasAnswer = isThread && !isGenerating();
  return [
    ...(['editor', 'composer', 'attach', 'modelButton'] as const),
    ...(hasAnswer || (!isGenerating() && draft()?.trim()) ? (['submit'] as const) : []),
    ...(isThread ? (['question'] as const) : []),
    ...(hasAnswer ? (['prose', 'footer'] as const) : []),
  ];
}

function probe(name: Name, found: { selector: string; elements: unknown[] } | undefined): Probe {
  if (!found) {
    const status = required().includes(name) ? 'missing' : 'absent';
    return { name, status, selector: null, count: 0 };
  }
  const { selector, elements } = found;
  const status = selector === SELECTORS[name][0] ? 'ok' : 'fallback';
  return { name, status, selector, count: elements.length };
}

export function drift(): Drift {
  const box = composer();
  const selector = SELECTORS.composer.find((each) => box?.matches(each));
  const probes = [
    probe('composer', selector === undefined ? undefined : { selector, elements: [box] }),
    ...IN_COMPOSER.map((name) =>
      probe(
        name,
        match(name, box, (each) => name !== 'modelButton' || each === modelButton()),
      ),
    ),
    ...IN_PAGE.map((name) => probe(name, match(name, document))),
  ];
  const named = (status: Probe['status']) =>
    probes.filter((each) => each.status === status).map(({ name }) => name);
  const anomalies = [
    shownWall()?.message,
    control('modeButton') && currentMode() === null
      ? 'The mode button shows no mode that is known.'
      : undefined,
  ].filter((anomaly) => anomaly !== undefined);
  return {
    healthy: named('missing').length === 0,
    url: location.href,
    locale: document.documentElement.lang,
    counts: {
      ok: named('ok').length,
      fallback: named('fallback').length,
      missing: named('missing').length,
      absent: named('absent').length,
    },
    probes,
    missing_found: named('missing'),
    anomalies,
    fallbacks: named('fallback'),
  };
}
