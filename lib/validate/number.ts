/** Thousands as they are written around the world: 1,000, 1.000, 1 000, 1'000 and 1,00,000. */
const GROUPED = /^[1-9]\d{0,2}([,. '’_])(?:\d{2,3}\1)*\d{3}$/;
const DECIMAL = /^(?:\d+[.,]?\d*|[.,]\d+)$/;

/** A count as people type one. NaN for anything else. */
export function readCount(text: string): number {
  const plain = text.normalize('NFKC').trim();
  return GROUPED.test(plain) ? Number(plain.replace(/\D/g, '')) : readDecimal(plain);
}

/** A share as people type one: 0.7, 0,7 or 70%. NaN for anything else. */
export function readShare(text: string): number {
  const plain = text.normalize('NFKC').trim();
  return plain.endsWith('%')
    ? Number(`${readDecimal(plain.slice(0, -1).trim())}e-2`)
    : readDecimal(plain);
}

function readDecimal(text: string): number {
  return DECIMAL.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
}
