// Runs in the jail: puts one question to the real Gemini CLI, and prints the answer.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import type { Options, Request } from '@/lib/hosts/gemini-cli/options';
import { folderPrefix } from '@/lib/model/common';
import { comparePaths } from '@/lib/workspace/paths';
import { Delegation, taggedEntries } from '../../delegating';
import {
  HOSTS_IN_JAIL,
  inJail,
  outputOf,
  PROJECT_IN_JAIL,
  prepareProject,
  printAnswer,
  readQuestion,
  writeJson,
} from '../../inside-jail';
import { mockServersFor } from '../../mock-server';
import { gemini } from '../../wires/gemini';

const PACKAGE = '@google/gemini-cli';

const question = readQuestion();
const {
  cwd,
  trusted = true,
  acknowledged = true,
  mcpTools = [],
}: Partial<Options> = question.options;
const { parentMode = 'default', sessionModel = 'gemini-3.8-flash' }: Partial<Request> =
  question.request;

/** Each project agent is acknowledged as the user would: by its name, with the hash of its text. */
function acknowledgments(): Record<string, string> {
  const files = Object.entries(question.files).sort(([left], [right]) => comparePaths(right, left));
  const hashes = files.flatMap(([path, text]) => {
    const isAccepted =
      acknowledged === true || (acknowledged !== false && acknowledged.includes(path));
    const isRead = new RegExp(`^${folderPrefix(cwd ?? '')}\\.gemini/agents/[^_/][^/]*\\.md$`).test(
      path,
    );
    const name = /(?:^|[{,] *)["']?name["']?\s*:\s*["']?([\w-]+)/m.exec(text)?.[1];
    return isAccepted && isRead && name
      ? [[name, createHash('sha256').update(text).digest('hex')]]
      : [];
  });
  return Object.fromEntries(hashes);
}

function prepareHome(): void {
  const path = inJail('~/.gemini/settings.json');
  const own = existsSync(path) ? parse(readFileSync(path, 'utf8')) : {};
  writeJson('~/.gemini/settings.json', {
    ...own,
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    security: { auth: { selectedType: 'gemini-api-key' } },
    model: { disableLoopDetection: true },
    tools: { ...own.tools, useRipgrep: false },
    mcpServers: mockServersFor(
      mcpTools.map((name) => /^mcp_([^_]+)_(.+)/.exec(name)?.slice(1) ?? []),
    ),
  });
  writeJson('~/.gemini/trustedFolders.json', {
    [PROJECT_IN_JAIL]: trusted ? 'TRUST_FOLDER' : 'DO_NOT_TRUST',
  });
  writeJson('~/.gemini/acknowledgments/agents.json', { [inJail(cwd)]: acknowledgments() });
}

const delegation: Delegation = new Delegation(question, {
  // A session on an older model lists its sub-agents on lines.
  offered: ({ system }) => ({
    ...Object.fromEntries(
      [...system.matchAll(/^- ([\w-]+) -> (.*)/gm)].map((match) => match.slice(1)),
    ),
    ...taggedEntries(system, 'subagent'),
  }),
  call: (name, prompt) => ({ tool: 'invoke_agent', args: { agent_name: name, prompt } }),
  atOnce: 1,
  turnsOfChild: () => [
    [delegation.model.call({ tool: 'complete_task', args: { result: 'Done.' } })],
  ],
});

prepareProject(cwd);
prepareHome();
const env = {
  GEMINI_API_KEY: 'made-up',
  GOOGLE_GEMINI_BASE_URL: await delegation.listen(gemini),
  GEMINI_CLI_NO_RELAUNCH: 'true',
};
const flags = ['--approval-mode', parentMode, '--model', sessionModel, '--prompt', 'Begin.'];
await outputOf('node', [`${HOSTS_IN_JAIL}/${PACKAGE}/bundle/gemini.js`, ...flags], cwd, env);

const skills = taggedEntries(delegation.main.opening?.system ?? '', 'skill');
printAnswer(PACKAGE, { ...delegation.answer(), menu: skills, offered: Object.keys(skills) });
