const WIDTH = 20;

/** `[#####---------------] 50/200, about 12 min left` */
export function progressLine(done: number, total: number, msEach: number | undefined): string {
  const filled = Math.floor((WIDTH * done) / Math.max(total, 1));
  const bar = `[${'#'.repeat(filled).padEnd(WIDTH, '-')}] ${done}/${total}`;
  return msEach === undefined || done === total
    ? bar
    : `${bar}, about ${duration(msEach * (total - done))} left`;
}

export function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 90) {
    return `${seconds} s`;
  }
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
