// What Claude Code acts on in a skill's body.

import type { Declaration } from '../../model/declaration';
import type { SkillSyntax } from '../../model/host';
import { decideAll, type Policy, withApprovals } from '../../model/policy';
import { type Options, type Request, request, settingsOf, type Traits } from './options';
import { usesOfCommandLine } from './permissions/commands';
import { approvalsOfSkill } from './permissions/session';
import { policy } from './policy';
import { variablesOf, withVariables } from './skill-variables';

export const INLINE_COMMAND = /^```!\r?\n([^`]*(?:`(?!``)[^`]*)*)```|(?<=^|\s)!`([^`]+)`/gm;

/** One backslash keeps a placeholder as it is. Two do not. */
export const UNESCAPED = String.raw`(?<!(?<!\\)\\)`;

/** Amounts such as `$1.50`, `$1,000` and `US$1` are left alone. */
export const POSITIONAL = String.raw`(?<![A-Z])\$(\d+)(?!\w|[.,]\d)`;

const VARIABLES = [...variablesOf('').keys(), 'CLAUDE_EFFORT'].join('|');

export const FILLED_IN_SKILLS = new RegExp(
  String.raw`${UNESCAPED}(?:\$ARGUMENTS(?:\[\d+\])?|${POSITIONAL}|\$\{(?:${VARIABLES})\})`,
  'g',
);

/** A skill's commands are decided as the session's own calls would be, with its approvals. */
export function commandPolicyOf(
  skill: Declaration<Traits>,
  path: string,
  request: Request,
  options: Options,
): Policy {
  return withApprovals(
    policy({ agent: null, request, options }),
    approvalsOfSkill(skill, path, options),
  );
}

export const skillSyntax: SkillSyntax<Options, Traits> = {
  command: INLINE_COMMAND,
  positional: new RegExp(`${UNESCAPED}${POSITIONAL}`, 'g'),
  aborts(skill, command, parse, options) {
    if (settingsOf(options).skipsInlineCommands) return null;
    const filled = withVariables(command, skill.path).replace(
      /\$(ARGUMENTS(\[\d+\])?|\d+)/g,
      'argument',
    );
    const commands = commandPolicyOf(skill, skill.path, request.parse({}), options);
    const { decision, ruling } = decideAll(commands, usesOfCommandLine(parse(filled), options));
    return decision === 'allow' ? null : { decision, ruling };
  },
};
