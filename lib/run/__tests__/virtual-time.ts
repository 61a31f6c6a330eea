import { afterEach, beforeEach, vi } from 'vitest';

export function useVirtualTime() {
  beforeEach(() => {
    vi.useFakeTimers();
    // A real digest finishes on another thread, while virtual time would race ahead.
    vi.spyOn(crypto.subtle, 'digest').mockResolvedValue(new ArrayBuffer(32));
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
}

export async function finish(run, stop?) {
  const [end] = await Promise.all([run.go(stop), vi.runAllTimersAsync()]);
  return end;
}
