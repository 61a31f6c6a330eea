import { expect, test } from '../support/hands';

/** A field that is typed in by real keys, and runs `code` once it holds two characters. */
const field = (code: string) => `<input id=field aria-label=Code onkeydown=""
  oninput="hits.push(value); if (value.length > 1) ${code}">`;

test('no key waits behind a dialog', async ({ hands }) => {
  await hands.open(
    `${field("alert('Hm')")}<script>onkeydown = ({ key }) => hits.push(key)</script>`,
  );
  await hands.act('TYPE_TEXT', 'Code', { value: 'ab c d' });
  await hands.act('DIALOG', undefined, { value: 'accept' });
  expect(await hands.page('hits')).toEqual(['a', 'a', 'b', 'ab']);
});

test('typing ends when the field leaves its page, and no key reaches the next', async ({
  hands,
  site,
}) => {
  site.serve({ '/next': '<input autofocus aria-label=Next>' });
  await hands.open(field("location = '/next'"));
  const { snapshot } = await hands.act('TYPE_TEXT', 'Code', { value: '123456789012' });
  expect(snapshot.rows).toMatchObject([{ name: 'Next', value: '' }]);
});

test('a list that is refilled as it takes the focus gets the option that was asked for', async ({
  hands,
}) => {
  await hands.open(`<select aria-label=Size onchange="hits.push(value)"
    onfocus="setTimeout(() => this.add(new Option('Tiny'), 1))"><option>Choose<option>Small<option>Medium`);
  expect((await hands.act('SELECT', 'Size', { value: 'Medium' })).ok).toBe(true);
  expect(await hands.page('hits')).toEqual(['Medium']);
});

test('a click that is refused is no gesture of the user to the page', async ({ hands }) => {
  await hands.open(`<button onclick="hits.push(1)">More</button>
    <div style="position:fixed;left:0;top:0;width:200px;height:60px;background:red"></div>`);
  expect((await hands.click('More')).error_code).toBe('act.covered');
  expect(await hands.page('navigator.userActivation.hasBeenActive')).toBe(false);
});
