const CHARACTERS_PER_TOKEN = 4;

/** A rough figure, the same for every model. Always show it as an estimate. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}
