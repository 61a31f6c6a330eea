import { describe, expect, test } from 'vitest';
import * as rules from './support/rules';
import { filesUnder, reach, readTree } from './support/source-tree';

const tree = readTree();
const lines = (count) => '// line\n'.repeat(count);

const SAMPLES = {
  predicatesAreShort: {
    breaking: [{ 'predicates/shop.ts': lines(31) }],
    keeping: { 'predicates/shop.ts': lines(30), 'predicates/index.ts': lines(31) },
  },
  predicatesSayWhy: {
    breaking: [
      { 'predicates/shop.ts': 'const WHY_OVERRIDE = "not exported";' },
      { 'predicates/shop.ts': '// export const WHY_OVERRIDE = "";\nexport const shop = {};' },
    ],
    keeping: {
      'predicates/shop.ts': 'export const WHY_OVERRIDE = "Its editor ignores input events.";',
      'predicates/empty.ts': '\n',
    },
  },
  libNamesNoSite: {
    breaking: [{ 'lib/page/a.ts': 'const host = "GitHub.com";' }, { 'lib/page/gitea.ts': '' }],
    keeping: { 'cli/a.ts': 'const site = "github";' },
  },
  libImportsOnlyLib: {
    breaking: [
      { 'lib/run/a.ts': 'import { all } from "../../predicates";' },
      { 'lib/run/a.ts': 'export type { Flags } from "../../cli/flags";' },
      { 'lib/run/a.ts': 'await import("@/host/main");' },
    ],
    keeping: { 'lib/run/a.ts': 'import "../plan/host"; import "zod";' },
  },
  extensionLoadsNoNodeModule: {
    breaking: [
      { 'lib/plan/a.ts': 'import "node:fs";' },
      { 'entrypoints/a.ts': 'import "../cli/b";', 'cli/b.ts': 'import "path";' },
    ],
    keeping: { 'cli/a.ts': 'import "node:fs";' },
  },
  nodeLoadsOnlyPureLib: {
    breaking: [
      { 'host/a.ts': 'import "../lib/page/rows";' },
      { 'cli/a.ts': 'import "../lib/b";', 'lib/b.ts': 'export * from "dexie";' },
      {
        'perplexity/node/a.ts': 'import "../../lib/b";',
        'lib/b/index.ts': 'import "wxt/browser";',
      },
      { 'cli/a.ts': 'import "../lib/b";', 'lib/b.ts': 'document.title;' },
    ],
    keeping: { 'cli/a.ts': 'import type { Session } from "../lib/tab/b"; browser.kill();' },
  },
  loopUsesNoBrowserApi: {
    breaking: [
      { 'lib/run/a.ts': 'chrome.tabs.query({});' },
      { 'lib/run/a.ts': 'globalThis.indexedDB.open("a");' },
      { 'lib/run/a.ts': 'import "../step/b";', 'lib/step/b.ts': 'import "wxt/browser";' },
    ],
    keeping: { 'lib/run/a.ts': '// chrome.tabs\nconst last = (window) => window.at(-1);' },
  },
  onlyStepPerforms: {
    breaking: [
      { 'lib/run/a.ts': 'await driver?.perform(act);' },
      { 'entrypoints/a.ts': 'const { perform } = session;' },
      { 'lib/policy/a.ts': 'const a = { perform() {}, observe: () => page.perform(act) };' },
    ],
    keeping: {
      'lib/step/a.ts': 'driver.perform(act);',
      'lib/tab/a.ts': 'class A { perform() {} }',
      'lib/policy/a.ts': 'const wrapped = { perform: (act) => page.perform(act) };',
    },
  },
  onlyTabDebugs: {
    breaking: [
      { 'lib/step/a.ts': 'browser.debugger.attach(tab);' },
      { 'perplexity/worker/a.ts': 'chrome["debugger"].attach(tab);' },
    ],
    keeping: { 'lib/tab/a.ts': 'browser.debugger.attach(tab);' },
  },
  foldersImportDownwards: {
    breaking: [
      { 'lib/policy/a.ts': 'import type { Run } from "../run/run";' },
      { 'lib/a.ts': 'import "./protocol/row";' },
      { 'lib/unlisted/a.ts': '' },
    ],
    keeping: {
      'lib/run/a.ts': 'import "../policy/b"; import "./c"; import "../d";',
      'lib/d.ts': '',
    },
  },
  filesFormNoCycle: {
    breaking: [
      {
        'cli/a.ts': 'import "./b";',
        'cli/b.ts': 'import "./c";',
        'cli/c.ts': 'await import("./a");',
      },
      { 'lib/run/a.ts': 'import "./b";', 'lib/run/b.ts': 'import type { A } from "./a";' },
    ],
    keeping: {
      'cli/a.ts': 'import "./b"; import "./c";',
      'cli/b.ts': 'import "./c";',
      'cli/c.ts': '',
    },
  },
  proofLoadsNoParserOrMatcher: {
    breaking: [
      { 'lib/verify/a.ts': 'import "../resolve/find-rows";' },
      {
        'lib/verify/a.ts': 'import "../policy/b";',
        'lib/policy/b.ts': 'import "../plan/parse-goal";',
      },
    ],
    keeping: { 'lib/verify/a.ts': 'import "../protocol/plan";' },
  },
  otherScriptsStayInLexicons: {
    breaking: [
      { 'lib/policy/a.ts': 'const deletes = /删除/;' },
      { 'lib/language/a.ts': '"удалить"' },
    ],
    keeping: { 'lib/language/lexicons/zh.ts': '"删除"', 'lib/page/a.ts': '"café…"' },
  },
};

test('the tree is read, and its imports are followed', () => {
  expect([...reach(tree, ['lib/protocol/messages.ts']).keys()]).toContain('zod');
});

test('the content script loads no page lexicon', () => {
  const loads = (entry) =>
    reach(tree, filesUnder(tree, entry)).has('lib/language/lexicons/pages.ts');
  expect([loads('entrypoints/content'), loads('entrypoints/background')]).toEqual([false, true]);
}, 60_000);

describe.each(Object.entries(rules))('%s', (name, violationsIn) => {
  test('holds in the tree', () => {
    expect(violationsIn(tree)).toEqual([]);
  }, 60_000);

  test.each(SAMPLES[name].breaking)('fails on %j', (sample) => {
    expect(violationsIn(sample)).toHaveLength(1);
  });

  test('passes a near miss', () => {
    expect(violationsIn(SAMPLES[name].keeping)).toEqual([]);
  });
});
