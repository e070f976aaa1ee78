import { fixOf, replace } from '../edits';
import { type Rule, STRICTER_HOSTS } from '../rule';
import { code, codePointOf } from '../wording';

export const INVISIBLE = /[\p{Cf}\u00A0\u3000]/gu;

export const invisibleCharacter: Rule = {
  id: 'invisible-character',
  title: 'An invisible character in a key',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Text pasted from a web page or a chat can carry a zero-width space. The key then looks ' +
    'right and is a different key, so its field does not apply.',
  example: (sample) => sample.restricted(sample.readOnly.replace(':', '\u200B:')),

  *checkForm({ text, outline }) {
    for (const { key, keyRange } of outline.entries) {
      const [character] = key.match(INVISIBLE) ?? [];
      if (!character) continue;
      const visible = text.slice(keyRange.start, keyRange.end).replace(INVISIBLE, '');
      yield {
        range: keyRange,
        message: `The key ${code(visible)} holds the invisible character ${codePointOf(character)}, which makes it another key.`,
        remedy: 'Delete the character, or type the key afresh.',
        fix: fixOf(`Delete ${codePointOf(character)}`, replace(keyRange, visible)),
        whenHarmless: STRICTER_HOSTS,
      };
    }
  },
};
