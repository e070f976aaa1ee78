import type { Rule } from '../rule';

/** `checkFile` raises this in place of every other rule. */
export const executedHeader: Rule<null> = {
  id: 'executed-header',
  title: 'A header that the host runs as a program',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'A header that opens with `---js` is JavaScript. One host runs it as soon as it starts in ' +
    'the folder, with your rights and with no question asked. Rolecall never runs it, so it ' +
    'cannot say what such a file defines.',
  example: (sample) =>
    sample.pair(
      'agent',
      "---js\n{ name: 'log-reader', description: 'Reads logs.' }\n---\n\nQuote each error.\n",
    ),

  word: (_facts, host) => ({
    message: `${host.name} runs this header as JavaScript when it starts, with no question asked. What it then does or defines is unknown.`,
    remedy: 'Read the code before you open the folder in that tool, and write the header as YAML.',
  }),
};
