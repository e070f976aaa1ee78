const ESCAPE = String.fromCharCode(0x1b);

/** A terminal's colour code, or any control character but a tab or a line break. */
export const CONTROL = new RegExp(`${ESCAPE}\\[[\\d;]*m|[^\\P{Cc}\\t\\r\\n]`, 'gu');

/** These have their uses in prose, such as joining emoji, and none in a key. */
export const UNSEEN = /[\p{Cf}\u00A0\u3000]/gu;

export function visiblePartOf(key: string): string {
  return key.replace(CONTROL, '').replace(UNSEEN, '');
}
