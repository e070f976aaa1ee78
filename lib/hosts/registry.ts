import type { Host } from '../model/host';
import { UsageError, withSuggestion } from '../util/usage-error';
import { arg } from './arg';
import { claudeCode } from './claude-code';
import { codex } from './codex';
import { copilotCli } from './copilot-cli';
import { geminiCli } from './gemini-cli';
import { neox } from './neox';
import { nexrall } from './nexrall';
import { openCode } from './opencode';
import { vixl } from './vixl';

/** The first is the default. */
export const HOSTS: readonly [Host, ...Host[]] = [
  nexrall,
  neox,
  vixl,
  arg,
  claudeCode,
  codex,
  geminiCli,
  openCode,
  copilotCli,
];

/** Most published definitions are written for this host, so files with no other sign count as its. */
export const COMMONEST_HOST: Host = claudeCode;

export function hostById(id: string): Host {
  const host = HOSTS.find((candidate) => candidate.id === id);
  if (host) return host;
  const ids = HOSTS.map((candidate) => candidate.id);
  throw new UsageError(withSuggestion(`There is no host "${id}".`, id, ids));
}

export function hostNames(ids: readonly string[]): string {
  return ids.map((id) => hostById(id).name).join(', ');
}
