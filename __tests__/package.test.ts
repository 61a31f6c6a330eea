import { minVersion, satisfies } from 'semver';
import { expect, test } from 'vitest';
import fixtures from '../e2e/package.json';
import fixturesLock from '../e2e/package-lock.json';
import { engines } from '../package.json';
import lock from '../package-lock.json';

test('every dependency supports the oldest Node that we name', () => {
  const oldest = minVersion(engines.node);
  const unsupported = [lock, fixturesLock]
    .flatMap(({ packages }) => Object.entries(packages))
    .filter(([, each]) => !each.optional && !satisfies(oldest, each.engines?.node ?? '*'));
  expect(unsupported.map(([path, each]) => `${path} ${each.engines.node}`)).toEqual([]);
});

test('installing jevw fetches no library of the test pages', () => {
  const names = Object.keys(fixtures.dependencies);
  expect(names.filter((name) => `node_modules/${name}` in lock.packages)).toEqual([]);
});
