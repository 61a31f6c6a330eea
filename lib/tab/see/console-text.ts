import { hasWord, nameWords } from '../../language/request-words';

interface RemoteObject {
  type: string;
  subtype?: string;
  value?: unknown;
  description?: string;
  preview?: { overflow: boolean; properties: { name: string; value?: string }[] };
}

export interface ConsoleEvent {
  type: string;
  args: RemoteObject[];
  executionContextId: number;
  timestamp: number;
}

export interface ThrownEvent {
  exceptionDetails: { text: string; exception?: RemoteObject; executionContextId?: number };
  timestamp: number;
}

export function consoleText({ args }: ConsoleEvent): string {
  return args.map(describe).join(' ');
}

export function thrownText({ exceptionDetails: { text, exception } }: ThrownEvent): string {
  const thrown = exception ? describe(exception) : '';
  // Chrome's own line may already hold the first line of the stack.
  return `${text.replace(thrown.split('\n')[0] ?? '', '').trim()} ${thrown}`.trim();
}

function describe({ type, subtype, value, description, preview }: RemoteObject): string {
  if (!preview || (subtype !== undefined && subtype !== 'array')) {
    return description ?? (type === 'undefined' ? type : String(value));
  }
  const members = preview.properties.map(({ name, value: shown = '' }) => {
    const isSecret = hasWord(nameWords(name), 'secretField');
    return subtype ? shown : `${name}: ${isSecret ? '[masked]' : shown}`;
  });
  const listed = [...members, ...(preview.overflow ? ['…'] : [])].join(', ');
  return subtype ? `[${listed}]` : `{${listed}}`;
}
