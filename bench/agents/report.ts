/** One go at one task. */
export interface Played {
  task: string;
  way: string;
  replies: string[];
  ms: number;
  /** Why it was not won. */
  fault?: string;
}

function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function figuresOf(goes: Played[]) {
  return {
    calls: median(goes.map(({ replies }) => replies.length)),
    bytes: median(goes.map(({ replies }) => Buffer.byteLength(replies.join('')))),
    ms: median(goes.map(({ ms }) => ms)),
  };
}

const table = (rows: (string | number)[][]) =>
  [rows[0] ?? [], (rows[0] ?? []).map(() => '---'), ...rows.slice(1)]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');

/** Each task's medians over the goes that were won, and their sums. */
export function tables(played: Played[]): string {
  const [tasks, ways] = (['task', 'way'] as const).map((key) => [
    ...new Set(played.map((each) => each[key])),
  ]) as [string[], string[]];
  const won = (task: string, way: string) =>
    played.filter((each) => each.task === task && each.way === way && !each.fault);
  const shown = (goes: Played[]) => {
    const { calls, bytes, ms } = figuresOf(goes);
    return goes.length > 0
      ? `${calls}, ${(bytes / 1000).toFixed(1)} kB, ${(ms / 1000).toFixed(1)} s`
      : 'lost';
  };
  const totalOf = (way: string) => {
    const goes = played.filter((each) => each.way === way);
    const sum = (key: 'calls' | 'bytes' | 'ms') =>
      tasks.reduce((total, task) => total + figuresOf(won(task, way))[key], 0);
    const wins = `${goes.filter(({ fault }) => !fault).length}/${goes.length}`;
    return [
      way,
      wins,
      sum('calls'),
      (sum('bytes') / 1000).toFixed(1),
      (sum('ms') / 1000).toFixed(1),
    ];
  };
  // A task that some way lost is left out for all of them.
  const shared = tasks.filter((task) => ways.every((way) => won(task, way).length > 0));
  const byApp = [...new Set(shared.map((task) => task.replace(/\/.*/, '')))].map((app) => {
    const own = shared.filter((task) => task.startsWith(`${app}/`));
    const msOf = (way: string) => own.reduce((ms, task) => ms + figuresOf(won(task, way)).ms, 0);
    return [app, own.length, ...ways.map((way) => msOf(way).toFixed(0))];
  });
  return [
    table([
      ['Calls, replies, time', ...ways],
      ...tasks.map((task) => [task, ...ways.map((way) => shown(won(task, way)))]),
    ]),
    table([['All tasks', 'Won', 'Calls', 'kB', 'Seconds'], ...ways.map(totalOf)]),
    table([['Time in ms', 'Tasks that all won', ...ways], ...byApp]),
  ].join('\n\n');
}
