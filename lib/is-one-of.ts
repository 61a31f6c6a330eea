/** Unlike a pattern, this lets the compiler check each choice against the value's type. */
export function isOneOf<Value>(value: Value, ...choices: NoInfer<Value>[]): boolean {
  return choices.includes(value);
}
