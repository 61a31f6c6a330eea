import { expect, test } from 'vitest';
import { readYesOrNo } from '../yes-no';

test.each([
  [true, ['Yes', ' Y ', 'TRUE', '1', 'X', '✔️', 'WAHR', 'Sí', 'Да', '是', 'yes.']],
  [false, ['No', 'n', 'FALSE', '0', '', '-', 'FAUX', 'Não', 'НЕТ', 'いいえ', '×']],
  [undefined, ['maybe', 'n/a', '2', 'yes please', '?', '.', 'constructor']],
])('these cells are %s', (meaning, cells) => {
  expect(cells.filter((cell) => readYesOrNo(cell) !== meaning)).toEqual([]);
});
