interface Site {
  host: string;
  unused: string;
  stillBarred?: string;
}

const LONGEST_UNUSED = 40;

/** Where an entry of a list of sites may not mean what its writer expects. Empty if nowhere. */
export function siteCaveats({ host, unused, stillBarred }: Site): string[] {
  const shown = unused.length > LONGEST_UNUSED ? `${unused.slice(0, LONGEST_UNUSED)}…` : unused;
  const isBareWord = /^[\w-]+$/.test(host) && host !== 'localhost';
  return [
    unused && `"${shown}" is left out: the rule holds for every page and port of ${host}.`,
    stillBarred && `${stillBarred} itself stays barred. Write that to allow both.`,
    isBareWord && `It does not cover ${host}.com or the like. For that, write the whole name.`,
  ].flatMap((caveat) => caveat || []);
}
