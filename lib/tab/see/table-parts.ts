import type { Table } from '../../protocol/snapshot';

const bytesOf = (data: object) => new TextEncoder().encode(JSON.stringify(data)).length;

/** Divides tables among parts of about `size` bytes. One that is cut repeats its headers. */
export function tableParts(tables: Table[], size: number): Table[][] {
  let part: Table[] = [];
  const parts = [part];
  let used = 0;
  for (const table of tables) {
    let piece: Table = { ...table, rows: [] };
    const heading = bytesOf(piece);
    part.push(piece);
    used += heading;
    for (const row of table.rows) {
      const length = bytesOf(row);
      if (used + length > size && used > heading) {
        part.length -= piece.rows.length === 0 ? 1 : 0;
        piece = { ...table, rows: [] };
        part = [piece];
        parts.push(part);
        used = heading;
      }
      piece.rows.push(row);
      used += length;
    }
  }
  return parts;
}
