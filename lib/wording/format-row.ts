import type { Row } from '../protocol/row';

const OPTIONS_SHOWN = 12;

export const quote = (text: string) => JSON.stringify(text);

export function formatRow({ idx, role, name, value, state, context, options }: Row): string {
  const parts = [
    `[${idx}] ${role} ${quote(name)}`,
    value && `= ${quote(value)}`,
    state?.length && `(${state.join(', ')})`,
    context && `in ${quote(context)}`,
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
