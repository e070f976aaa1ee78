import type { Rule } from '../rule';

interface Facts {
  content: keyof typeof CONTENTS;
  isSkipped: boolean;
  losesFields: boolean;
}

const CONTENTS = { utf16: 'is saved as UTF-16', binary: 'is not text', otherText: 'is not UTF-8' };

export const notUtf8: Rule<Facts> = {
  id: 'not-utf8',
  title: 'The file is not UTF-8',
  severity: 'error',
  evidence: 'source',
  explanation:
    'Hosts read a definition as UTF-8. In UTF-16, which Windows PowerShell writes by default, ' +
    'no field can be read. In an older encoding every accented letter is damaged, and some ' +
    'hosts leave the file out.',
  example(sample) {
    const text = sample.text('agent', 'description: Reads the logs of the café.');
    return sample.pair(
      'agent',
      Uint8Array.from(text, (character) => character.charCodeAt(0)),
      text,
    );
  },

  *checkMeaning({ source, text, outline, declarations: [declaration] }) {
    const isUtf16 = /^\uFFFD{2}(.\0|\0.)|^(.\0){3}/s.test(text);
    const isBinary = !outline.block && text.includes('\0');
    if (source.isUtf8 && !isBinary) return;
    const content = isBinary ? 'binary' : 'otherText';
    const losesFields = declaration.headerState !== 'read';
    yield {
      severity: declaration.refusal || losesFields ? 'error' : 'warning',
      facts: {
        content: isUtf16 ? 'utf16' : content,
        isSkipped: declaration.refusal !== null,
        losesFields,
      },
      evidence:
        declaration.refusal?.cause === 'unreadable' ? declaration.refusal.evidence : 'assumed',
    };
  },

  word({ content, isSkipped, losesFields }, host) {
    const effect = losesFields ? 'reads none of its fields' : 'garbles the characters that differ';
    return {
      message: `The file ${CONTENTS[content]}. ${host.name} ${isSkipped ? 'skips it' : effect}.`,
      remedy: content === 'binary' ? 'Move it out of this folder.' : 'Save it as UTF-8.',
    };
  },
};
