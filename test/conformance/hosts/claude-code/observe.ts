// Reads what Claude Code tells its model and its user.

import type { ModelRequest, ScriptedCall } from '../../mock-model';
import type { Answer, Verdict } from '../../question';

export interface Catalog {
  claude_code_version: string;
  agents: { name: string; description: string }[];
  commands: { name: string; description: string; descriptionEnding?: string; builtin?: boolean }[];
}

// A file that may not be read cannot be changed either.
const REFUSAL = /has not been read yet|denied|permission|blocked|No such tool|disabled for/i;

export function toolsOffered({ tools, messages }: ModelRequest): string[] {
  const deferred = /deferred tools are now available.*\n((?:[\w-]+\n)+)/.exec(messages.join('\n'));
  const outright = tools
    .map(({ name }) => name)
    .filter((name) => name !== 'DeferredToolPlaceholder');
  return [...new Set([...outright, ...(deferred?.[1]?.trim().split('\n') ?? [])])];
}

/** A line holds a skill's folder name, and then in parentheses any other that it goes by. */
export function skillsOffered({ messages }: ModelRequest): string[] {
  const listing =
    /skills are available for use with the Skill tool:\n([\s\S]*?)(\n<\/system-reminder>|$)/.exec(
      messages.join('\n'),
    );
  const lines = (listing?.[1] ?? '').matchAll(/^- (.*?)(?: \((\S*)\))?(?:: .*)?$/gm);
  return [...lines].map(([, name = '', other]) => other ?? name);
}

export function menuOf({ commands }: Catalog): Answer['menu'] {
  const entries = commands
    .filter(({ builtin }) => !builtin)
    .map(({ name, description, descriptionEnding }) => [
      name,
      descriptionEnding
        ? description.slice(0, -descriptionEnding.length)
        : description.replace(/^\(\S+\) /, ''),
    ]);
  return Object.fromEntries(entries);
}

export function verdictOn({ id, result }: ScriptedCall, asked: ReadonlySet<string>): Verdict {
  if (asked.has(id)) return 'asks';
  return !result || (result.isError && REFUSAL.test(result.text)) ? 'refused' : 'runs';
}

export const BUILT_IN_AGENTS = ['general-purpose', 'claude', 'Explore', 'Plan', 'statusline-setup'];
