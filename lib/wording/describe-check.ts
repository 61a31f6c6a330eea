import { BUILT_IN } from '../protocol/model-settings';

interface Asked {
  url: string;
  model?: string;
  key?: string;
}

/** What came of a server's test, when it answered. */
export function describeCheck(asked: Asked, got: { model?: string; is_other_model: boolean }) {
  if (asked.url === BUILT_IN) {
    return "Chrome's built-in model answers.";
  }
  const answers = `${new URL(asked.url).host} answers${asked.key ? ' to the key' : ''}`;
  if (got.is_other_model) {
    return `${answers}, but as "${got.model}" and not "${asked.model}". Check the model's name.`;
  }
  return got.model ? `${answers}, as "${got.model}".` : `${answers}.`;
}
