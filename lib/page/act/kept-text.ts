const NUMBER =
  /^[^\d\s.-]{0,3}\s?(-?(?:\d{1,3}(?:[,' ]\d{2,3})*[,' ]\d{3}|\d+)(?:\.\d*)?|-?\.\d+)\s?[^\d\s]{0,3}$/;
const DIGIT_GROUPS = /^[\d\s()+./:_-]+$/;
/** What a mask shows while it is empty, such as `(___) ___-____`. */
const EMPTY_MASK = /^(\+\d{1,3})?[\s()./:-]*_[\s()./:_-]*$/;
const DIALLING_CODE = /^\+\d{1,3}$/;

/**
 * Whether a field kept what was typed. A mask may add separators, change case or format a number;
 * a field that dropped, cut or added characters did not keep it.
 */
export function isKept(typed: string, held: string): boolean {
  if (sameLines(typed, held)) {
    return true;
  }
  if (typed === '') {
    return EMPTY_MASK.test(held);
  }
  if (typed.includes('\n') || held.trim() === '') {
    return false;
  }
  const [wanted, found] = [typed, held].map(toNumber);
  if (wanted !== undefined && wanted === found && !/^0\d/.test(typed)) {
    return true;
  }
  if (DIGIT_GROUPS.test(typed) && DIGIT_GROUPS.test(held)) {
    const isOtherNumber = isFraction(typed) || isFraction(held);
    return !isOtherNumber && !isRegroupedDate(typed, held) && sameDigits(typed, held);
  }
  const bare = (text: string) => text.replace(/[\s-]|_+$/g, '').toLowerCase();
  const lostGaps = /[\s-]/.test(typed.trim()) && !/[\s-]/.test(held.trim()) && !/\d/.test(typed);
  return !lostGaps && bare(typed) === bare(held);
}

/** Editors differ in the space that they keep at the ends of lines, and in blank lines. */
function sameLines(typed: string, held: string): boolean {
  const lines = (text: string) =>
    text
      .split(/\r?\n/)
      .map((line) => line.replace(/\s+/g, ' ').trim())
      .filter((line) => line !== '')
      .join('\n');
  return lines(typed) === lines(held);
}

function toNumber(text: string): number | undefined {
  const digits = NUMBER.exec(text.trim())?.[1];
  const hasLetters = /\p{L}/u.test(text);
  return digits === undefined || hasLetters ? undefined : Number(digits.replace(/[,' ]/g, ''));
}

/** Dropping the point or the sign of a number makes it another number. */
function isFraction(text: string): boolean {
  return /^(-\d+|-?\d*\.\d+)$/.test(text.trim());
}

/** A date mask turns 2027-03-25 into 20/27/0325: the same digits, but another date. */
function isRegroupedDate(typed: string, held: string): boolean {
  const [wanted = [], found = []] = [typed, held].map((text): string[] => text.match(/\d+/g) ?? []);
  const isDate = /[/:]|^\d{1,4}[-.]\d\d?[-.]\d{1,4}$/;
  const eitherIsDate = isDate.test(typed) || isDate.test(held);
  return eitherIsDate && wanted.length > 1 && wanted.join() !== found.join();
}

function sameDigits(typed: string, held: string): boolean {
  const [wanted = '', found = ''] = [typed, held].map((text) => text.replace(/[^\d+]/g, ''));
  const prefix = found.endsWith(wanted) ? found.slice(0, -wanted.length) : undefined;
  return (
    wanted !== '' && prefix !== undefined && (/^\+?$/.test(prefix) || DIALLING_CODE.test(prefix))
  );
}
