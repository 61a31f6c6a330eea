import type { FlowLook, FlowStep, FlowTarget } from '../protocol/flow';

export const quoted = (text = '') =>
  `“${text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')}”`;

function named({ role, name, near, context, selectors }: FlowTarget): string {
  const beside = near?.find((words) => !name.includes(words)) ?? (near ? undefined : context);
  const own =
    name === '' && role !== ''
      ? `the ${role === 'generic' ? 'control' : role}`
      : quoted(name || selectors?.[0]);
  return beside ? `${own} by ${quoted(beside)}` : own;
}

/** A step of a flow in plain words, with `{NAME}` standing for each variable. */
export function describeFlowStep({ op, target, onto, value, on, dialog }: FlowStep): string {
  const it = target ? named(target) : 'the page';
  if (on !== undefined && value !== undefined) {
    return `Set ${it} to ${quoted(value)}`;
  }
  if (on !== undefined && target) {
    const verbs = /checkbox|option/.test(target.role)
      ? ['Untick', 'Tick']
      : ['Turn off', 'Turn on'];
    const isChoice =
      on &&
      (target.role.endsWith('radio') || /^\{[^{}]+\}$/.test(target.name)) &&
      target.role !== 'checkbox';
    return `${isChoice ? 'Choose' : verbs[Number(on)]} ${it}`;
  }
  if (op.endsWith('CLICK') && !target) {
    return 'Click something that jevw cannot name, so a run stops here';
  }
  switch (op) {
    case 'CLICK':
      return `Click ${it}`;
    case 'DOUBLE_CLICK':
      return `Double-click ${it}`;
    case 'RIGHT_CLICK':
      return `Right-click ${it}`;
    case 'HOVER':
      return `Point at ${it}`;
    case 'TYPE_TEXT':
      return value === '' ? `Clear ${it}` : `Type ${quoted(value)} into ${it}`;
    case 'SELECT':
      return `Choose ${quoted(value)} in ${it}`;
    case 'PRESS':
      return `Press ${value}${target ? ` in ${it}` : ''}`;
    case 'UPLOAD':
      return `Upload ${quoted(value)} to ${it}`;
    case 'DRAG':
      return `Drag ${it} onto ${onto ? named(onto) : 'the page'}`;
    case 'SCROLL_UP':
    case 'SCROLL_DOWN':
      return `Scroll ${op === 'SCROLL_UP' ? 'up' : 'down'} in ${it}`;
    case 'DIALOG':
      return value?.startsWith('accept:')
        ? `Answer ${quoted(dialog)} with ${quoted(value.slice('accept:'.length))}`
        : `${value === 'dismiss' ? 'Dismiss' : 'Accept'} ${quoted(dialog)}`;
    case 'BACK':
      return value ? 'Go back to the earlier tab' : 'Go back';
    case 'FORWARD':
      return 'Go forward';
    case 'RELOAD':
      return 'Reload the page';
    case 'GO':
      return `Go to ${quoted(value)}`;
  }
}

export function describeLook({ words, into }: FlowLook): string {
  return into ? `Read ${quoted(words)} as {${into}}` : `Check that the page shows ${quoted(words)}`;
}
