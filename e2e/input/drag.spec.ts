import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { BROWSER, expect, test, withAndWithoutDebugger } from './support/open-page';

test.use(BROWSER);

const read = (file: string) => readFileSync(createRequire(import.meta.url).resolve(file), 'utf8');
const STYLE = '<style>div, li { width: 120px; height: 40px; margin: 8px; cursor: move }</style>';

withAndWithoutDebugger(() => {
  test("drags by the browser's own events, to a far place that takes it", async ({ open }) => {
    const page = await open(`${STYLE}<div draggable=true ondragend="className = ''"
        ondragstart="className = 'held'; event.dataTransfer.setData('text', 'card')">Card</div>
      <div>Locked</div>
      <div style="margin-top:2000px" ondragover="return false"
        ondrop="heard.push(event.dataTransfer.getData('text')); this.append('Card')">Done</div>`);
    const refused = await page.attempt('DRAG', 'Card', String(page.idx('Locked')));
    expect(refused.error_code).toBe('act.no-effect');
    await page.act('DRAG', 'Card', String(page.idx('Done')));
    expect(await page.read('heard')).toEqual(['card']);
  });

  test('drags an item that becomes draggable when it is pressed', async ({ open }) => {
    const page = await open(`${STYLE}<div id=card onpointerdown="draggable = true">Card</div>
      <div ondragover="return false" ondrop="heard.push('drop'); this.append(card)">Done</div>`);
    await page.act('DRAG', 'Card', String(page.idx('Done')));
    expect(await page.read('heard')).toEqual(['drop']);
  });

  test('drags what follows a captured pointer', async ({ open }) => {
    const page = await open(`${STYLE}<div id=card>Card</div><div>Doing</div><div>Done</div><script>
      card.onpointerdown = ({ pointerId }) => card.setPointerCapture(pointerId);
      card.onpointerup = ({ x, y }) => {
        const place = document.elementFromPoint(x, y);
        heard.push(place.innerText);
        place.append(card);
      };
    </script>`);
    await page.act('DRAG', 'Card', String(page.idx('Done')));
    expect(await page.read('heard')).toEqual(['Done']);
  });

  test('an item that is only selected, and springs back, was not dragged', async ({ open }) => {
    const page =
      await open(`${STYLE}<div onmousedown="style.background = 'gold'; count.textContent = '1 selected'">Budget</div><script>
      onmouseup = () => { count.textContent = 'One item selected'; const item = document.querySelector('div'); item.replaceWith(item.cloneNode(true)); }</script>
      <div>Archive</div><p id=count>none selected</p>`);
    const result = await page.attempt('DRAG', 'Budget', String(page.idx('Archive')));
    expect(result.error_code).toBe('act.no-effect');
  });

  test('a drop that only sends something, or only says so, was made', async ({ open }) => {
    const page = await open(`${STYLE}<div>Song</div><div onmouseup="report('queued')">Queue</div>
      <div onmouseup="note.textContent = 'Added to Playlist'">Playlist</div><p id=note></p>`);
    await page.act('DRAG', 'Song', String(page.idx('Playlist')));
    await page.act('DRAG', 'Song', String(page.idx('Queue')));
  });

  test('a list that shifts as the pointer comes does not give up a neighbour', async ({ open }) => {
    const page =
      await open(`${STYLE}<p id=gap></p><div>Done</div><div>Ann</div><div>Bob</div><script>
      addEventListener('pointerover', () => { gap.style.height = '48px'; }, { once: true, capture: true });
      onmousedown = ({ x, y }) => { window.held = document.elementFromPoint(x, y); return false; };
      onmouseup = () => { heard.push(held.innerText); held.remove(); }</script>`);
    await page.act('DRAG', 'Bob', String(page.idx('Done')));
    expect(await page.read('heard')).toEqual(['Bob']);
  });

  test("drops on a board's empty column, which has its heading's name", async ({ open }) => {
    const page = await open(`<style>.cards { height: 100px }</style>
      <h2>Todo</h2><div class=cards><p id=card style="cursor:grab" onmousedown="return false">Fix tap</p></div>
      <h2>Done</h2><div class=cards id=done></div><script>
      onmouseup = ({ x, y }) => document.elementFromPoint(x, y).closest('.cards').append(card)</script>`);
    await page.act('DRAG', 'Fix tap', String(page.idx('Done')));
    expect(await page.read('done.innerText')).toBe('Fix tap');
  });

  test('sorts and drops with jQuery UI', async ({ open, site }) => {
    site.serve({ '/ui.js': read('jquery') + read('jquery-ui/dist/jquery-ui.min.js') });
    const page =
      await open(`${STYLE}<ul><li>A<li>B<li>C<li>D</ul><div id=card>Card</div><div id=box>Box</div>
      <script src=/ui.js></script><script>
      $('ul').sortable();
      $(card).draggable();
      $(box).droppable({ drop: () => heard.push('drop') });
    </script>`);
    for (const [from, onto] of ['AC', 'DB', ['Card', 'Box']]) {
      await page.act('DRAG', from, String(page.idx(onto)));
    }
    expect(await page.read("[$('li').text(), heard]")).toEqual(['DBCA', ['drop']]);
  });
});
