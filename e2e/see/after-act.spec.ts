import { expect, test } from '../support/hands';
import { HIDING_STYLES, ILLEGIBLE_STYLES } from './support/unseen-styles';

// The snapshot that an act returns builds on the one before. One that is asked for starts from nothing.

const SHOP = `<style id=sheet></style><h2 id=heading>Fruit</h2>
  <label id=label for=amount>Amount</label> <input id=amount> <input type=checkbox id=box aria-label=Gift>
  <span id=caption>Open</span> <button aria-labelledby=caption>?</button>
  <label id=far for=near>Far</label> <button id=near>near</button>
  <table><tr><th id=column>Left<th>Right<tr><td><button>Add</button><td><button>Add</button></table>
  <ul id=list><li><b id=fruit>Fig</b> <button>Pick</button><li><b>Kiwi</b> <button>Pick</button></ul>
  <fieldset id=set><button>Apply</button></fieldset>
  <select id=size aria-label=Size><option>S<option>M</select>
  <p id=note style="color:white">Pale</p> <div id=plain>Plain</div>
  <x-open id=opened>Follow</x-open> <span id=closed></span> <div id=host><a href=/a>Light</a></div>
  <button><span id=keep>Keep</span></button>
  <style>
    #drawn::before { content: 'Preview' } #gate:checked ~ #drawn::before { content: 'Delete' }
    #gate:checked ~ nav { clip-path: circle(0) } #gate:checked ~ i { cursor: pointer }
  </style>
  <input type=checkbox id=gate hidden><button id=drawn></button><nav><a href=/n>Near</a></nav><i>Go on</i>
  <script>
    opened.attachShadow({ mode: 'open' }).innerHTML = '<button><slot></slot></button>';
    const inner = document.getElementById('closed').attachShadow({ mode: 'closed' });
    inner.innerHTML = '<button>Play</button>';
  </script>`;

const CHANGES = [
  "heading.append('s'); fruit.firstChild.data = 'Yam'",
  "label.firstChild.data = 'Amuont'",
  "caption.firstChild.data = 'Nope'",
  "far.firstChild.data = 'Raf'",
  "column.firstChild.data = 'Felt'",
  "amount.value = '7'; box.checked = true; size.value = 'M'",
  "opened.firstChild.data = 'Wollof'",
  "inner.firstChild.firstChild.data = 'Plya'",
  "host.attachShadow({ mode: 'open' })",
  'set.disabled = true',
  "note.style.color = 'black'",
  "document.body.style.color = 'white'",
  "document.body.style.color = ''",
  "plain.addEventListener('click', () => {}); document.body.append(document.createElement('br'))",
  "const item = list.firstChild; item.remove(); await 0; item.lastChild.ariaLabel = 'Drop'; list.append(item)",
  "keep.attachShadow({ mode: 'open' }).textContent = 'Burn'",
  'gate.checked = true',
  "sheet.sheet.insertRule('#caption { color: transparent }')",
  "sheet.textContent = '#fruit { color: white }'",
  "sheet.sheet.insertRule('#list { opacity: 0 }')",
  "sheet.sheet.insertRule('table { visibility: hidden }')",
  "sheet.sheet.insertRule('#set { display: none }')",
];

/** A button that makes the next change at each click. */
const changer = (changes: string[]) => `<script>
  const changes = [${changes.map((code) => `async () => { ${code} }`)}];
</script><button onclick="sessionStorage.left = changes.length; changes.shift()()">Change</button>`;

test('after each kind of change, an act returns what a whole reading finds', async ({ hands }) => {
  await hands.open(changer(CHANGES) + SHOP);
  for (const change of CHANGES) {
    const before = hands.seen;
    const { snapshot } = await hands.click(before.rows[0].idx);
    expect(snapshot, change).not.toEqual(before);
    expect(snapshot, change).toEqual(await hands.snapshot());
  }
});

test('what a style shows or hides, with no change of markup, is seen at once', async ({
  hands,
}) => {
  const styles = [...HIDING_STYLES, ...ILLEGIBLE_STYLES];
  await hands.open(`${changer(['sheet.disabled = true', 'sheet.disabled = false'])}
    <style id=sheet>${styles.map((style, n) => `#s${n} { ${style} }`).join('')}</style>
    ${styles.map((_, n) => `<div id=s${n}><span>Part ${n}.</span></div>`).join('')}`);
  const shownAfterChange = async () => {
    const { text } = (await hands.click('Change')).snapshot;
    return styles.filter((_, n) => text.includes(`Part ${n}.`));
  };
  expect(await shownAfterChange()).toEqual(styles);
  expect(await shownAfterChange()).toEqual([]);
});

test("a field is known for a card's by what a style adds to its label", async ({ hands }) => {
  const { rows } = await hands.open(`<style>label::before { content: 'Card ' }</style>
    <label>number <input value=12345678></label>`);
  expect(rows).toMatchObject([{ name: 'Card number', value: '', state: ['filled'] }]);
});

test('a tab in the background draws at once for a handler that asks for a frame', async ({
  hands,
}) => {
  await hands.open(`<p id=count>0</p><button onclick="count.append('.');
    requestAnimationFrame(() => count.append(hits.push(1)))">Draw</button>`);
  // Chrome holds a tab to one frame a second once a few have gone unseen.
  for (let click = 1; click <= 8; click++) {
    expect((await hands.click('Draw')).snapshot.text).toContain(`.${click}`);
  }
});

test('what a reply draws in the next frame is in the snapshot after the act', async ({
  hands,
  site,
}) => {
  site.serve({ '/more': () => new Promise((resolve) => setTimeout(resolve, 500, 'More')) });
  // The moving bar uses up the few frames that Chrome draws unseen.
  await hands.open(`<marquee>News</marquee><p id=count></p><button onclick="fetch('/more').then((reply) => reply.text())
    .then(() => requestAnimationFrame(() => count.append('.' + hits.push(1))))">Load</button>`);
  for (let click = 1; click <= 3; click++) {
    expect((await hands.click('Load')).snapshot.text).toContain(`.${click}`);
  }
});
