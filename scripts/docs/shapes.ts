import { z } from '../../lib/protocol/zod';

interface Described {
  properties?: Record<string, Described>;
  required?: string[];
  items?: Described;
  anyOf?: Described[];
  default?: unknown;
}

const WIDTH = 100;

const describe = (schema: z.ZodType) =>
  z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Described;

function outline(described: Described, folded: string[]): string {
  const { properties, required = [], items, anyOf } = described;
  if (items) {
    const item = outline(items, folded);
    return item && `[${item}]`;
  }
  if (!properties) {
    return anyOf?.map((each) => outline(each, folded)).find(Boolean) ?? '';
  }
  const fields = Object.entries(properties).map(([name, field]) => {
    const inner = folded.includes(name) ? '' : outline(field, folded);
    return `${name}${required.includes(name) ? '' : '?'}${inner && `:${inner}`}`;
  });
  return `{${fields.join(', ')}}`;
}

/** A block of lines such as `read {url, tables?:[{caption}]}`. Fields in `folded` are only named. */
export function describeShapes(schemas: Record<string, z.ZodType>, folded: string[]): string {
  const indent = Math.max(...Object.keys(schemas).map((name) => name.length)) + 2;
  const lines = Object.entries(schemas).map(([name, schema]) => {
    const wrapped = outline(describe(schema), folded).match(
      new RegExp(`\\S.{0,${WIDTH - indent}}(?= |$)`, 'g'),
    );
    return name.padEnd(indent) + wrapped?.join(`\n${' '.repeat(indent + 1)}`);
  });
  return ['```', ...lines, '```'].join('\n');
}
