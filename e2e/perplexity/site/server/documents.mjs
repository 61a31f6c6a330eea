import { readFileSync } from 'node:fs';

const STYLE = ['elements', 'classes']
  .map((name) => readFileSync(new URL(`../app/${name}.css`, import.meta.url), 'utf8'))
  .join('');

const SHAPES = {
  'arrow-up': 'M12 19V5M6 11l6-6 6 6',
  'player-stop-filled': 'M7 7h10v10H7z',
  'player-stop': 'M7 7h10v10H7z',
  'chevron-down': 'M7 10l5 5 5-5',
  'chevron-right': 'M10 7l5 5-5 5',
  'chevrons-right': 'M7 7l5 5-5 5M13 7l5 5-5 5',
  'corner-down-right': 'M6 6v8h12M14 10l4 4-4 4',
  'custom-plus-large': 'M12 5v14M5 12h14',
  check: 'M5 12l5 5 9-10',
  copy: 'M9 9h10v10H9zM5 15V5h10',
  dots: 'M5 12h1M12 12h1M19 12h1',
  lock: 'M6 11h12v9H6zM9 11V6h6v5',
  microphone: 'M10 4h4v10h-4zM6 12v5h12v-5M12 17v4',
  'wave-sine': 'M6 10v4M10 6v12M14 8v8M18 11v2',
  x: 'M6 6l12 12M18 6L6 18',
};
const ROUND_ICONS =
  `arrow-fork bell book cpu custom-computer custom-perplexity-mark file gavel history
  pencil search telescope thumb-down thumb-up upload user-circle world`.split(/\s+/);
const CIRCLE = 'M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0';

const SPRITE = [...Object.entries(SHAPES), ...ROUND_ICONS.map((name) => [name, CIRCLE])]
  .map(
    ([name, path]) =>
      `<symbol id="pplx-icon-${name}" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round"><path d="${path}"/></symbol>`,
  )
  .join('');

/** Like the real page, it mentions "challenge-platform" without being a challenge. */
export function appPage(options) {
  const json = JSON.stringify(options).replaceAll('<', '\\u003c');
  return `<!doctype html><html><head><title>Perplexity</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><style>${STYLE}</style></head><body><div id="root"></div>
<div id="pplx-icon-sprites"><svg xmlns="http://www.w3.org/2000/svg">${SPRITE}</svg></div>
<script>window.initialOptions = ${json} /* /cdn-cgi/challenge-platform/ */</script>
<script src="/app.js"></script></body></html>`;
}

/** The frame's `srcdoc` wins over its `src`, which is therefore never requested. */
export const CHALLENGE_PAGE = `<!doctype html><title>Just a moment...</title><link rel="icon" href="data:,">
<main style="font: 16px sans-serif; margin: 20vh auto; max-width: 40em"><h1>www.perplexity.ai</h1>
<h2>Performing security verification</h2><p>This page is shown while the site is verifying you are not a bot.</p>
<iframe src="https://challenges.cloudflare.com/turnstile" srcdoc="<label><input type=checkbox> Verify you are human</label>"></iframe></main>
<script>const socket = new WebSocket('ws://' + location.host);
socket.onmessage = ({ data }) => {
  const { acknowledge, challenge } = JSON.parse(data);
  if (acknowledge) socket.send('acknowledged');
  if (challenge !== 'before') location.reload();
};</script>`;

export function sourcePage(key, number) {
  return `<!doctype html><title>Report ${number} on topic ${key}</title>
<p>On topic ${key}, three independent surveys reach the same conclusion. Throughput rose by 42% between 2024 and 2026.</p>`;
}
