import { expect, test } from '../support/fixtures';
import { goalBox, openPopup, press, review } from './support/popup-page';

// A flag that no other file sets gives this one a browser in which nothing has run yet.
test.use({ browserArgs: { flags: ['--window-size=1201,901'] } });

test('a first run explains itself, and bad input loses nothing', async ({ attached }) => {
  await (await attached.newPage()).goto('chrome://version');
  const popup = await openPopup(attached);
  await expect(popup.getByText('No key or account needed')).toBeVisible();
  await expect(goalBox(popup)).toBeFocused();
  await review(popup, 'first-run');

  await popup.keyboard.press('Enter');
  await expect(popup.getByRole('alert')).toContainText('The goal is empty');
  await popup.keyboard.type('Click Save');
  await popup.keyboard.press('Tab');
  await popup.keyboard.press('Tab');
  await popup.keyboard.type('not an address\n');
  await expect(popup.getByRole('alert')).toContainText('"not an address" is not a web address');
  await review(popup, 'bad-address');

  await popup.keyboard.press('Shift+Tab');
  await popup.keyboard.press('ArrowLeft');
  await popup.getByRole('combobox', { name: 'Tab' }).selectOption('chrome://version/');
  await popup.getByText('More options').click();
  await press(popup, 'Run');
  await expect(popup.getByRole('alert')).toContainText('cannot work in chrome://version/');
  await review(popup, 'restricted');

  await popup.reload();
  await expect(goalBox(popup)).toHaveValue('Click Save');
});
