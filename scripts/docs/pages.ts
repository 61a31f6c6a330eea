import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../commands.mjs';
import { BLOCKS } from './blocks';

const BLOCK = /(<!-- generated:(\S+) -->\n)[\s\S]*?(<!-- end -->)/g;

/** Puts today's text between each `<!-- generated:NAME -->` and its `<!-- end -->`. */
export async function fillBlocks(page: string): Promise<string> {
  const texts = new Map<string, string>();
  for (const [, , name = ''] of page.matchAll(BLOCK)) {
    const write = BLOCKS[name];
    if (!write) {
      throw new Error(`scripts/docs/blocks.ts has no block called "${name}".`);
    }
    texts.set(name, await write());
  }
  return page.replace(BLOCK, (_, start, name, end) => `${start}${texts.get(name)}\n${end}`);
}

/** The pages whose generated parts differ from the code, each as it should be. */
export async function stalePages() {
  const folder = join(ROOT, 'docs');
  const stale = [];
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.md'))) {
    const path = join(folder, name);
    const saved = readFileSync(path, 'utf8');
    const text = await fillBlocks(saved);
    if (text !== saved) {
      stale.push({ path, text });
    }
  }
  return stale;
}
