/** Fills `{NAME}` for the given names only, in one pass, so a value is never expanded again. */
export function fillVariables(text: string, values: Record<string, string>): string {
  return text.replace(/\{([^{}]+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] ?? whole) : whole,
  );
}
