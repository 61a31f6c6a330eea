import { expect, test } from 'vitest';
import { confirms, namesApproved } from '../approved';

test("an approval carries over to another row's record, and not to another verb", () => {
  expect(namesApproved('Delete Ann', ['Ann'])).toEqual(['Delete Ann', 'Delete ']);
  expect(namesApproved('Archive', ['Archive'])).toEqual(['Archive']);
  expect(namesApproved('Archive account', ['Archive'])).toEqual(['Archive account']);
});

test('in the dialog that follows, it covers only a confirmation', () => {
  const buttons = ['Yes', 'Confirm payment', 'Pay', 'Delete account', 'Transfer funds'];
  expect(buttons.filter((each) => confirms(each, 'Pay now'))).toEqual(buttons.slice(0, 3));
});
