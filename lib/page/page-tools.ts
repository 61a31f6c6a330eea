import { messageOf } from '../protocol/errors';
import type { FrameResult } from '../protocol/frame';
import type { ObservedRow } from '../protocol/row';
import { refuse } from './act/refuse';
import { collapse, shorten } from './dom/strings';
import type { Registry } from './see/registry';

interface Tool {
  name: string;
  description: string;
  origin: string;
  inputSchema?: object | string;
  annotations?: { consequentialHint?: boolean };
}

interface ModelContext {
  getTools(): Promise<Tool[]>;
  executeTool(tool: Tool, input: object): Promise<unknown>;
}

const MOST_TOOLS = 30;
const LONGEST = { name: 128, description: 300, schema: 2000, result: 8000 };

/** The tools that a page offers through WebMCP, as rows. Without the API there are none. */
export class PageTools {
  readonly #registry: Registry;
  /** A tool has no element, so one that is never shown holds its number. */
  readonly #ids = new Map<string, number>();
  #listed = new Map<number, { tool: Tool; row: ObservedRow }>();

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  async rows(find = ''): Promise<ObservedRow[]> {
    const all = (await modelContext()?.getTools?.().catch(noTools)) ?? [];
    // A form that declares a tool is listed as its fields, which the gates can see into.
    const forms = all.length > 0 ? [...document.forms] : [];
    const isForm = ({ name }: Tool) => forms.some((form) => form.getAttribute('toolname') === name);
    const tools = all.filter((tool) => tool.origin === location.origin && !isForm(tool));
    const listed = tools.slice(0, MOST_TOOLS).map((tool) => ({ tool, row: this.#rowOf(tool) }));
    this.#listed = new Map(listed.map((each) => [each.row.idx, each]));
    const isWanted = ({ name }: ObservedRow) => name.toLowerCase().includes(find.toLowerCase());
    return listed.map(({ row }) => row).filter(isWanted);
  }

  /** Whether the tool is still offered, and still says the same of itself. */
  async check(id: number, seen: ObservedRow): Promise<FrameResult<'check'>> {
    const now = (await this.rows()).find(({ idx }) => idx === id);
    if (!now) {
      return refuse('act.stale/removed');
    }
    const isSame =
      now.context === seen.context && now.facts.consequential === seen.facts.consequential;
    return isSame ? 'fresh' : refuse('act.stale/page-changed');
  }

  async call(id: number, input: string): Promise<FrameResult<'toolResult'>> {
    try {
      const tool = this.#listed.get(id)?.tool as Tool;
      const returned = await modelContext()?.executeTool(tool, JSON.parse(input));
      return { text: shorten(String(returned ?? ''), LONGEST.result), failed: false };
    } catch (error) {
      return { text: shorten(messageOf(error), LONGEST.description), failed: true };
    }
  }

  #rowOf({ name, description, inputSchema = {}, annotations }: Tool): ObservedRow {
    const idx = this.#ids.get(name) ?? this.#registry.add(document.createElement('span'));
    this.#ids.set(name, idx);
    const schema = typeof inputSchema === 'string' ? inputSchema : JSON.stringify(inputSchema);
    return {
      idx,
      role: 'tool',
      name: shorten(name, LONGEST.name),
      value: '',
      ops: ['CALL'],
      context: shorten(collapse(description), LONGEST.description),
      input: shorten(collapse(schema), LONGEST.schema),
      facts: {
        tag: 'tool',
        consequential: annotations?.consequentialHint === true,
        origin: location.origin,
        inViewport: true,
        box: { x: 0, y: 0, width: 0, height: 0 },
        order: 0,
      },
    };
  }
}

const noTools = (): Tool[] => [];

function modelContext(): ModelContext | undefined {
  return (document as { modelContext?: ModelContext }).modelContext;
}
