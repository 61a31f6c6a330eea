export const REPEATS = {
  quarter: 'Every 15 minutes',
  hour: 'Every hour',
  day: 'Every day',
  weekday: 'Every weekday',
  week: 'Every week',
  month: 'On the 1st of each month',
  cron: 'A cron expression',
};

/** A schedule as a person picks it. `weekday` counts from Sunday. */
export interface Repeat {
  every: keyof typeof REPEATS;
  time: string;
  weekday: number;
  cron: string;
}

export const DAILY: Repeat = { every: 'day', time: '09:00', weekday: 1, cron: '0 9 * * *' };

export function toCron({ every, time, weekday, cron }: Repeat): string {
  const at = time.split(':').map(Number).reverse().join(' ');
  return {
    quarter: '*/15 * * * *',
    hour: '0 * * * *',
    day: `${at} * * *`,
    weekday: `${at} * * 1-5`,
    week: `${at} * * ${weekday}`,
    month: `${at} 1 * *`,
    cron,
  }[every];
}

export function fromCron(cron: string): Repeat {
  const [, minute = '0', hour = '9'] = /^(\d\d?) (\d\d?) /.exec(cron) ?? [];
  const time = `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}`;
  const known = { time, cron, weekday: Number(/ ([0-6])$/.exec(cron)?.[1] ?? DAILY.weekday) };
  const ways = Object.keys(REPEATS) as Repeat['every'][];
  return { ...known, every: ways.find((every) => toCron({ ...known, every }) === cron) ?? 'cron' };
}

export function weekdayName(weekday: number): string {
  // The 1st of January 2023 was a Sunday.
  return new Date(2023, 0, 1 + weekday).toLocaleDateString('en', { weekday: 'long' });
}

export function describeRepeat({ every, time, weekday, cron }: Repeat): string {
  if (every === 'cron' || every === 'quarter' || every === 'hour') {
    return every === 'cron' ? `By "${cron}"` : REPEATS[every];
  }
  return `${every === 'week' ? `Every ${weekdayName(weekday)}` : REPEATS[every]} at ${time}`;
}
