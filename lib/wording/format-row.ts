import type { Row } from '../protocol/row';

const OPTIONS_SHOWN = 12;

export const quote = (text: string) => JSON.stringify(text);

export function formatRow(row: Row): string {
  const { idx, role, name, value, state, context, options, href, input } = row;
  const parts = [
    `[${idx}] ${role} ${quote(name)}`,
    value && `= ${quote(value)}`,
    state?.length && `(${state.join(', ')})`,
    context && `${input ? 'does' : 'in'} ${quote(context)}`,
    href && `to ${quote(href)}`,
    input && `takes ${input}`,
    options?.length && `options: ${formatOptions(options)}`,
  ];
  return parts.filter(Boolean).join(' ');
}

function formatOptions(options: string[]): string {
  const more = options.length - OPTIONS_SHOWN;
  return (
    options.slice(0, OPTIONS_SHOWN).map(quote).join(', ') + (more > 0 ? ` and ${more} more` : '')
  );
}
