/**
 * Works a value out once for each object, and keeps it for as long as the object lives.
 * Further arguments are passed on to `find`, and are no part of the key.
 */
export function onceFor<Key extends object, Rest extends unknown[], Value>(
  find: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    const kept = known.get(key);
    if (kept !== undefined || known.has(key)) {
      return kept as Value;
    }
    const value = find(key, ...rest);
    known.set(key, value);
    return value;
  };
}
