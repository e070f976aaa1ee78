/** Far enough to pass a title or a code fence that was copied along. */
const OPENING_LENGTH = 400;
const FENCE_THEN_KEY = /^[ \t\uFEFF]*---.*\r?\n(?:.*\r?\n){0,9}?[ \t]*[\w-]+[ \t]*:/m;
const KEY_FIRST = /^\s*(?:name|description):/;

/** Whether pasted text is a file with a header, sound or not, and not just a few lines for one. */
export function isWholeDefinition(text: string): boolean {
  const opening = text.slice(0, OPENING_LENGTH);
  return FENCE_THEN_KEY.test(opening) || (KEY_FIRST.test(opening) && text.includes('\n---'));
}
