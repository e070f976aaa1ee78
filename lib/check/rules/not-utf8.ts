import type { Rule } from '../rule';

export const notUtf8: Rule = {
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

  *checkMeaning({ host, source, text, outline, declarations: [declaration] }) {
    const isUtf16 = /^\uFFFD{2}(.\0|\0.)|^(.\0){3}/s.test(text);
    const isBinary = !outline.block && text.includes('\0');
    if (source.isUtf8 && !isBinary) return;
    const found = isUtf16 ? 'is saved as UTF-16' : `is not ${isBinary ? 'text' : 'UTF-8'}`;
    const losesFields = declaration.headerState !== 'read';
    const effect = losesFields ? 'reads none of its fields' : 'garbles the characters that differ';
    yield {
      severity: declaration.refusal || losesFields ? 'error' : 'warning',
      message: `The file ${found}. ${host.name} ${declaration.refusal ? 'skips it' : effect}.`,
      remedy: isBinary && !isUtf16 ? 'Move it out of this folder.' : 'Save it as UTF-8.',
      evidence:
        declaration.refusal?.cause === 'unreadable' ? declaration.refusal.evidence : 'assumed',
    };
  },
};
