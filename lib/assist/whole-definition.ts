/** Far enough to pass a title or a code fence that was copied along. */
const OPENING_LENGTH = 400;
const FENCE_THEN_KEY = /^[ \t\uFEFF]*---.*\r?\n(?:.*\r?\n){0,9}?[ \t]*[\w-]+[ \t]*:/m;
const KEY_FIRST = /^\s*(?:name|description):/;
const TOML_KEY_FIRST = /^\uFEFF?(?:[ \t]*(?:#.*|```.*)?\r?\n)*[ \t]*[\w.-]+[ \t]*=/;

export function opensAsToml(text: string): boolean {
  return TOML_KEY_FIRST.test(text.slice(0, OPENING_LENGTH));
}

/** Whether pasted text is a whole file, sound or not, and not just a few lines for one. */
export function isWholeDefinition(text: string): boolean {
  if (opensAsToml(text)) return /^name *=/m.test(text) && /^description *=/m.test(text);
  const opening = text.slice(0, OPENING_LENGTH);
  return FENCE_THEN_KEY.test(opening) || (KEY_FIRST.test(opening) && text.includes('\n---'));
}
