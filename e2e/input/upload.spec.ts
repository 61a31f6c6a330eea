import { BROWSER, expect, test, withAndWithoutDebugger } from './support/open-page';

test.use(BROWSER);

const BYTES = [0, 255, 128, 10];
const FILE = {
  path: '/nowhere/résumé.pdf',
  name: 'résumé.pdf',
  mime: 'application/pdf',
  base64: Buffer.from(BYTES).toString('base64'),
};

/** A chooser opens for each click on a file input that is not cancelled. */
const SCRIPT = `<script>
  const got = [], clicks = [];
  function take(files) { got.push(files[0]); document.body.append('Got it. '); }
  function spare() {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onclick = (event) => clicks.push(event);
    input.onchange = () => take(input.files);
    return input;
  }
</script>`;
const RECEIVED = `Promise.all(got.map(async (file) =>
  [file.name, file.type, [...new Uint8Array(await file.arrayBuffer())]]))`;
const INPUT = 'type=file onclick="clicks.push(event)" onchange="take(files)"';

const WAYS = {
  Input: `<input aria-label=Input ${INPUT}>`,
  Label: `<label>Label<input hidden ${INPUT}></label>`,
  Hidden: `<input id=h hidden ${INPUT}><button onclick="h.click()">Hidden</button>`,
  Detached: '<button onclick="spare().click()">Detached</button>',
  Event: `<button onclick="spare().dispatchEvent(new MouseEvent('click', { cancelable: false }))">Event</button>`,
  Picker: '<button onclick="spare().showPicker()">Picker</button>',
  Late: `<button onclick="this.after('Wait'); setTimeout(() => spare().click(), 300)">Late</button>`,
  Zone: '<div ondragover="return false" ondrop="take(event.dataTransfer.files); return false">Zone</div>',
};

withAndWithoutDebugger(() => {
  test('uploads by every kind of control, and opens no chooser', async ({ open }) => {
    const page = await open(SCRIPT + Object.values(WAYS).join('<hr>'));
    for (const name of Object.keys(WAYS)) {
      await page.act('UPLOAD', name, undefined, FILE);
    }
    const sent = Object.keys(WAYS).map(() => [FILE.name, FILE.mime, BYTES]);
    expect(await page.read(RECEIVED)).toEqual(sent);
    expect(await page.read('clicks.map((each) => each.defaultPrevented)')).toEqual(
      Array(5).fill(true),
    );
  });
});

test('fails where the file is not taken', async ({ open }) => {
  const page = await open(`${SCRIPT}<input aria-label=Photo accept="image/*" ${INPUT}>
    <button onclick="this.after('Hello')">Greet</button>
    <script>ondragover = ondrop = () => false;</script>`);
  expect((await page.attempt('UPLOAD', 'Photo', undefined, FILE)).reason).toContain('only image/*');
  expect((await page.attempt('UPLOAD', 'Greet', undefined, FILE)).error_code).toBe('act.no-effect');
  expect((await page.attempt('CLICK', 'Photo')).reason).toContain('use UPLOAD');
  expect(await page.read('[got, clicks.every((each) => each.defaultPrevented)]')).toEqual([
    [],
    true,
  ]);
});
