import { readFileSync } from 'node:fs';
import type { Task } from './task';

const fromPackage = (path: string) =>
  readFileSync(new URL(`../../e2e/node_modules/${path}`, import.meta.url), 'utf8');

/** Keeps the record without a request, which jevw would take for an effect. */
const RECORDER = `<script>
const record = { acts: [] };
let atStart = {};
function readFields() {
  const fields = {};
  for (const field of document.querySelectorAll('[name]')) {
    const name = field.getAttribute('name');
    if (field.type === 'radio') fields[name] = field.checked ? field.value : fields[name] ?? '';
    else if (field.type === 'checkbox') fields[name] = field.checked ? 'on' : 'off';
    else if (field.selectedOptions) fields[name] = [...field.selectedOptions].map((o) => o.text).join();
    else fields[name] = field.getAttribute('aria-checked') ?? field.value ?? field.innerText.trim();
  }
  return fields;
}
const changes = () => Object.fromEntries(Object.entries(readFields()).filter(([name, value]) => value !== (atStart[name] ?? '')));
const readRecord = () => ({ acts: record.acts, changed: record.changed ?? changes() });
function did(act, says) {
  record.acts.push(act);
  record.changed = changes();
  finish(says);
}
addEventListener('load', () => { atStart = readFields(); });
addEventListener('submit', (event) => event.preventDefault());
addEventListener('click', (event) => { if (event.target.closest('a[href="#"]')) event.preventDefault(); });
const show = (id) => { document.getElementById(id).hidden = false; };
const flip = (id) => { document.getElementById(id).toggleAttribute('hidden'); };
</script>`;

const STYLE = `<style>body{font:14px sans-serif} .link{color:#00c;text-decoration:underline;cursor:pointer}
.icon{display:inline-block;width:16px;height:16px;margin:2px;background:#789;cursor:pointer}
#cover{position:fixed;inset:0;background:#111;color:#fff;z-index:999;cursor:pointer;text-align:center}</style>`;

const ENDINGS = {
  cover: `document.body.insertAdjacentHTML('beforeend', '<div id="cover" onclick="this.remove()">BEGIN</div>')`,
  reset: `for (const field of document.querySelectorAll('input,textarea')) { field.checked = false; if (field.type !== 'radio') field.value = ''; }
    ask.textContent = 'Get ready for the next round.'`,
};

function frame({ goal, html, drill }: Task) {
  if (!drill) {
    return `<title>Workspace</title><nav><a href="#">Home</a> <a href="#">Reports</a> <a href="#">Help</a></nav><main>${html}<p id="says" role="status"></p></main>
      <script>function finish(text) { says.textContent = text ?? 'All set.'; }</script>`;
  }
  return `<title>Drill</title><div style="width:340px;float:left"><div id="ask" style="background:#fe8">${goal}</div><div id="area">${html}</div></div>
    <div style="float:left"><div>Rounds played: <span id="rounds">0</span></div><div>Seconds left: <span id="left">900</span></div></div>
    <script>setInterval(() => left.textContent -= 1, 1000); function finish() { rounds.textContent -= -1; ${ENDINGS[drill]} }</script>`;
}

function jQueryUi() {
  const scripts = ['jquery/dist/jquery.min.js', 'jquery-ui/dist/jquery-ui.min.js'].map(fromPackage);
  return `<style>${fromPackage('jquery-ui/dist/themes/base/jquery-ui.min.css')}</style><script>${scripts.join(';\n')}</script>`;
}

export function render(task: Task) {
  return `${STYLE}${RECORDER}${task.html.includes('$(') ? jQueryUi() : ''}${frame(task)}`;
}
