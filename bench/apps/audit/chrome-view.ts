import type { CDPSession } from '@playwright/test';

const OPERABLE_ROLES =
  /^(button|link|checkbox|radio|switch|textbox|searchbox|combobox|listbox|option|slider|spinbutton|tab|treeitem|menuitem.*|DisclosureTriangle|Date|DateTime|InputTime|ColorWell)$/;
const PRESSES = /^(click|dblclick|contextmenu|(mouse|pointer)(down|up))$/;

/** What Chrome says of an element that can be operated. */
export interface Reference {
  backendNodeId: number;
  /** From the accessibility tree. An element that only listens has none. */
  role?: string;
  name: string;
  states: string[];
}

/** The controls of a frame's accessibility tree, and the elements of its process that listen for a press. */
export async function chromeView(cdp: CDPSession, frameId: string): Promise<Reference[]> {
  const { result } = await cdp.send('Runtime.evaluate', { expression: 'document' });
  const whole = { objectId: result.objectId ?? '', depth: -1, pierce: true };
  const { listeners } = await cdp.send('DOMDebugger.getEventListeners', whole);
  const found = new Map<number, Reference>();
  for (const { type, backendNodeId } of listeners) {
    if (backendNodeId && PRESSES.test(type)) {
      found.set(backendNodeId, { backendNodeId, name: '', states: [] });
    }
  }
  const { nodes } = await cdp.send('Accessibility.getFullAXTree', { frameId });
  for (const { backendDOMNodeId: backendNodeId, ignored, role, name, properties = [] } of nodes) {
    if (backendNodeId && !ignored && OPERABLE_ROLES.test(role?.value)) {
      const states = properties.filter(({ value }) => `${value.value}` === 'true');
      found.set(backendNodeId, {
        backendNodeId,
        role: role?.value,
        name: name?.value ?? '',
        states: states.map((state) => state.name),
      });
    }
  }
  return [...found.values()];
}
