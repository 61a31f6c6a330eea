/** Keeps the results for up to `most` texts. When that is full it starts again, which costs one miss each. */
export function remember<Value>(
  most: number,
  find: (text: string) => Value,
): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      value = find(text);
      if (known.size >= most) {
        known.clear();
      }
      known.set(text, value);
    }
    return value;
  };
}
