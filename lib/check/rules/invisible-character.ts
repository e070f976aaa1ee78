import { replace } from '../../formats/edits';
import { code, codePointOf } from '../../util/wording';
import { fixOf } from '../finding';
import { CONTROL, UNSEEN } from '../inspect/invisible';
import { type Rule, STRICTER_HOSTS } from '../rule';

interface Facts {
  /** One character, or a whole colour code. */
  found: string;
  /** The key that holds it, as it looks. */
  key?: string;
}

export const invisibleCharacter: Rule<Facts> = {
  id: 'invisible-character',
  title: 'An invisible character in the header',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Text pasted from a web page, a chat or a terminal can carry a zero-width space or a colour ' +
    'code. A key then looks right and is a different key, so its field does not apply. Strict ' +
    'parsers refuse a control character anywhere in the header.',
  example: (sample) => sample.restricted(sample.readOnly.replace(':', '\u200B:')),

  *checkForm({ text, outline }) {
    const { start = 0, end = 0 } = outline.block ?? {};
    const controls = [...text.slice(start, end).matchAll(CONTROL)].map(({ 0: found, index }) =>
      replace({ start: start + index, end: start + index + found.length }, ''),
    );
    if (controls[0]) {
      const { range } = controls[0];
      yield {
        range,
        facts: { found: text.slice(range.start, range.end) },
        fix: { title: 'Delete the control characters', edits: controls },
        whenHarmless: STRICTER_HOSTS,
      };
    }
    for (const { key, keyRange } of outline.entries) {
      const [character] = key.match(UNSEEN) ?? [];
      if (!character) continue;
      const visible = text.slice(keyRange.start, keyRange.end).replace(UNSEEN, '');
      yield {
        range: keyRange,
        facts: { found: character, key: visible },
        fix: fixOf(`Delete ${codePointOf(character)}`, replace(keyRange, visible)),
        whenHarmless: STRICTER_HOSTS,
      };
    }
  },

  word({ found, key }) {
    if (key !== undefined) {
      return {
        message: `The key ${code(key)} holds the invisible character ${codePointOf(found)}, which makes it another key.`,
        remedy: 'Delete the character, or type the key afresh.',
      };
    }
    const what =
      found.length > 1 ? "a terminal's colour code" : `the control character ${codePointOf(found)}`;
    return { message: `The header holds ${what}.`, remedy: 'Delete it.' };
  },
};
