let nextIdx = 1;

export function row(role, name, facts = {}, rest = {}) {
  const ops = role === 'textbox' ? ['TYPE_TEXT', 'CLICK'] : ['CLICK'];
  const box = { x: 0, y: 0, width: 10, height: 10 };
  const base = {
    tag: 'button',
    origin: 'https://shop.test',
    inViewport: true,
    box,
    order: nextIdx,
  };
  return { idx: nextIdx++, role, name, value: '', ops, facts: { ...base, ...facts }, ...rest };
}

export function form(rest = {}) {
  return { id: 'f', native: true, method: 'post', search: false, secrets: [], ...rest };
}

export function page(rows, rest = {}) {
  const canScroll = { up: false, down: false };
  return {
    url: 'https://shop.test/',
    title: 'Shop',
    text: '',
    rows,
    omitted: 0,
    busy: false,
    alerts: [],
    canScroll,
    canGoBack: false,
    frames: [],
    digest: 'a',
    ...rest,
  };
}
