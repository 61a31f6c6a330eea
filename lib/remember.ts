const FEW = 200;
const KEPT_MS = 60_000;

/** Keeps the results for up to `most` texts. When that is full it starts again, which costs one miss each. */
export function remember<Value>(
  most: number,
  find: (text: string) => Value,
): (text: string) => Value {
  const known = new Map<string, Value>();
  let since = performance.now();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      value = find(text);
      // A batch brings new texts with every row, and never needs them again.
      const isOld = known.size >= FEW && performance.now() - since > KEPT_MS;
      if (known.size >= most || (isOld && Number.isFinite(most))) {
        known.clear();
        since = performance.now();
      }
      known.set(text, value);
    }
    return value;
  };
}
