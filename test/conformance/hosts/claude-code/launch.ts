// Turns a question's options into the real program's flags, files and variables.

import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import type { Options, Request } from '@/lib/hosts/claude-code/options';
import { HOSTS_IN_JAIL, inJail, PROJECT_IN_JAIL } from '../../inside-jail';
import { mockServersFor } from '../../mock-server';
import type { Question } from '../../question';

const PROGRAM = `${HOSTS_IN_JAIL}/@anthropic-ai/claude-code-linux-${process.arch}/claude`;
const PRINT_MODE =
  '-p --input-format stream-json --output-format stream-json --verbose --permission-prompt-tool stdio';

function prepareDisk({ mcpTools = [], trusted = true, managedDir }: Partial<Options>): void {
  const mcpServers = mockServersFor(mcpTools.map((name) => name.split('__').slice(1)));
  const projects = { [PROJECT_IN_JAIL]: { hasTrustDialogAccepted: trusted } };
  writeFileSync(inJail('~/.claude.json'), JSON.stringify({ mcpServers, projects }));
  execFileSync('git', ['init', '--quiet', PROJECT_IN_JAIL]);
  if (managedDir === undefined) return;
  mkdirSync('/etc', { recursive: true });
  symlinkSync(inJail(managedDir), '/etc/claude-code');
}

function flagsOf(
  options: Partial<Options>,
  { sessionModel, parentMode }: Partial<Request>,
): string[] {
  const { deny, skillOverrides, availableModels, cliAgents, plugins = {}, addDirs = [] } = options;
  // The mock is no classifier, and there is no web on which to check a domain.
  const offline = { useAutoModeDuringPlan: false, skipWebFetchPreflight: true };
  const settings = { permissions: { deny }, skillOverrides, availableModels, ...offline };
  return [
    ...PRINT_MODE.split(' '),
    ...['--settings', JSON.stringify(settings)],
    ...(sessionModel ? ['--model', sessionModel] : []),
    ...(parentMode ? ['--permission-mode', parentMode] : []),
    ...(cliAgents ? ['--agents', JSON.stringify(cliAgents)] : []),
    ...Object.values(plugins).flatMap((root) => ['--plugin-dir', inJail(root)]),
    ...addDirs.flatMap((folder) => ['--add-dir', inJail(folder)]),
  ];
}

export function launcherFor(
  question: Question,
  address: string,
): () => ChildProcessWithoutNullStreams {
  const options: Partial<Options> = question.options;
  // With no settings to decide, the account's default model would, and that changes with releases.
  const namesModel = Object.entries(question.files).some(
    ([path, text]) => path.endsWith('.json') && /"(model|agent|ANTHROPIC_MODEL)"/.test(text),
  );
  const request = { sessionModel: namesModel ? undefined : 'claude-sonnet-5', ...question.request };
  const env = {
    ...process.env,
    SHELL: '/bin/bash',
    ...options.env,
    ANTHROPIC_API_KEY: 'made-up',
    ANTHROPIC_BASE_URL: address,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  prepareDisk(options);
  mkdirSync(inJail(options.cwd), { recursive: true });
  return () => spawn(PROGRAM, flagsOf(options, request), { cwd: inJail(options.cwd), env });
}
