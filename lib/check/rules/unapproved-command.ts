import { commandOfMatch, matchesInBody } from '../../model/body';
import { loadCommandParser, loadedCommandParser } from '../../model/command-line';
import type { Definition } from '../../model/definition';
import { specWithRole } from '../../model/field-spec';
import type { Host } from '../../model/host';
import type { Resolution } from '../../resolve/resolution';
import { code } from '../../util/wording';
import { textOfSkill } from '../inspect/body';
import type { Rule } from '../rule';

interface Facts {
  command: string;
  /** Set when a rule stands against it, which no approval beats. */
  ruling: string | null;
}

const MOST_COMMANDS = 25;

function hasInlineCommand({ skillSyntax }: Host, text: string): boolean {
  return (
    skillSyntax?.aborts !== undefined &&
    /!`|```!/.test(text) &&
    text.search(skillSyntax.command) >= 0
  );
}

/** Call this before checking. The rule below needs the shell's parser, which is loaded on demand. */
export async function prepareToCheck({ situation, catalog }: Resolution): Promise<void> {
  const needsParser = ({ body }: Definition): boolean => hasInlineCommand(situation.host, body);
  if (!loadedCommandParser() && catalog.skill.some(needsParser)) await loadCommandParser();
}

export const unapprovedCommand: Rule<Facts> = {
  id: 'unapproved-command',
  title: 'An inline command that nothing approves',
  severity: 'warning',
  evidence: 'ran',
  explanation:
    'An inline command runs before the model sees the skill, and cannot ask for approval. Unless ' +
    'it only reads, or a rule approves each of its parts, the skill ends there.',
  example(sample) {
    const key = sample.key('skill', 'unenforced-tools');
    const [shell] = sample.tools('shell');
    const body = '\nTests: !`npm test`\n';
    const approved = sample.text('skill', `${key}: ${shell}(npm test)`);
    return sample.pair('skill', sample.text('skill') + body, approved + body);
  },
  *checkStanding(definition, resolution) {
    const { host, options } = resolution.situation;
    const parse = loadedCommandParser();
    const text = textOfSkill(definition, resolution);
    if (!parse || text === null || !host.skillSyntax || !hasInlineCommand(host, definition.body))
      return;
    const found = [...matchesInBody(text, definition.body, host.skillSyntax.command)];
    for (const { match, range } of found.slice(0, MOST_COMMANDS)) {
      const command = commandOfMatch(match);
      const decided = host.skillSyntax.aborts?.(definition, command, parse, options);
      if (!decided) continue;
      yield {
        range,
        facts: { command, ruling: decided.ruling.origin ? decided.ruling.text : null },
      };
      return;
    }
  },
  word({ command, ruling }, host) {
    const key = specWithRole(host.fields.skill, 'unenforced-tools')?.key;
    return {
      message: `${ruling ?? `Nothing approves all of ${code(command)}.`} An inline command cannot ask, so ${host.name} ends the skill here.`,
      remedy: ruling
        ? 'Change that rule, or tell the model to run the command.'
        : `Approve each part in \`${key}\`. A variable or a substitution needs the whole tool approved.`,
    };
  },
};
