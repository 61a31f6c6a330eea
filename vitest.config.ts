import { defineConfig } from 'vitest/config';

// Vitest's reporter needs it to print a failure, and Node 20 lacks it.
Map.groupBy ??= <K, T>(items: Iterable<T>, keyOf: (item: T, index: number) => K) =>
  [...items].reduce((groups, item, index) => {
    const key = keyOf(item, index);
    return groups.set(key, [...(groups.get(key) ?? []), item]);
  }, new Map<K, T[]>());

export default defineConfig({
  // Not in threads: some tests bound their own process's CPU time.
  test: { include: ['**/__tests__/**/*.test.ts'], maxWorkers: '100%' },
});
