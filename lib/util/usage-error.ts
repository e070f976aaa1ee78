import { closestName } from './similar';

/** A mistake in what the user gave us. Its message is one line, fit to show as it is. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export function withSuggestion(message: string, typed: string, known: readonly string[]): string {
  const closest = closestName(typed, known) ?? known.find((name) => name.startsWith(typed));
  return closest
    ? `${message} Did you mean "${closest}"?`
    : `${message} Choose from: ${known.join(', ')}.`;
}
