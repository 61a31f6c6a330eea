import { decodeXML } from 'entities/decode';
import { escapeUTF8 } from 'entities/escape';
import SSF from 'ssf';

const CELL = /<c\b([^<>]*)>(?:<f\b[^<>]*\/>|<f\b[^<>]*>[^<]*<\/f>)?<v>([^<]*)<\/v>/g;
/** Formats that change what a number says: 02134 is stored as 2134, and 15% as 0.15. */
const TELLING = /^00|%/;

const attribute = (tag: string, name: string) => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];

/** The number format of each cell style. */
export function numberFormats(styles: string): string[] {
  const formats = new Map(Object.entries(SSF.get_table()));
  for (const [tag] of styles.matchAll(/<numFmt\b[^<>]*>/g)) {
    formats.set(attribute(tag, 'numFmtId') ?? '', decodeXML(attribute(tag, 'formatCode') ?? ''));
  }
  const cellStyles = styles.slice(styles.indexOf('<cellXfs'), styles.indexOf('</cellXfs>'));
  return [...cellStyles.matchAll(/<xf\b[^<>]*>/g)].map(
    ([tag]) => formats.get(attribute(tag, 'numFmtId') ?? '') ?? '',
  );
}

/** The workbook's reader knows no number formats, and drops errors. Those cells become their text. */
export function withShownNumbers(sheet: string, formats: string[]): string {
  return sheet.replace(CELL, (cell, tag: string, value: string) => {
    const type = attribute(tag, 't') ?? 'n';
    const format = formats[Number(attribute(tag, 's'))] ?? '';
    const isTelling = type === 'n' && value !== '' && TELLING.test(format);
    if (!isTelling && type !== 'e') {
      return cell;
    }
    const text = isTelling ? escapeUTF8(SSF.format(format, Number(value))) : value;
    return `<c${tag.replace(/\st="\w+"/, '')} t="str"><v>${text}</v>`;
  });
}
