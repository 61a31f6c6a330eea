const VARIABLE = /“\{([^{}]+)\}”|\{([^{}]+)\}/;

/** A step in plain words, with each variable set off. */
export function StepWords({ words }: { words: string }) {
  const parts = words.split(VARIABLE);
  return (
    <span>
      {parts.map((part, at) => (at % 3 === 0 ? part : part && <var key={at}>{part}</var>))}
    </span>
  );
}
