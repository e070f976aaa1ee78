// Starts OpenCode's own server, through which a session can be asked for its approvals.

import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import type { Options } from '@/lib/hosts/opencode/options';
import { addToGroup } from '@/lib/util/groups';
import { HOSTS_IN_JAIL, inJail } from '../../inside-jail';

export const PACKAGE = `opencode-linux-${process.arch}`;

export interface Server {
  ask<Reply>(path: string, body?: object): Promise<Reply>;
  /** The `properties` of each event of a type, from now on. */
  listen<Event>(type: string, onEvent: (event: Event) => void): Promise<void>;
  stop(): void;
}

/** Every model that the question could name is served by the mock. */
function providersFor(models: readonly string[], address: string): object {
  const providers = new Map<string, string[]>();
  for (const [provider = '', ...id] of models.map((model) => model.split('/')))
    addToGroup(providers, provider, id.join('/'));
  const entries = [...providers].map(([name, ids]) => {
    const options = { baseURL: `${address}/${name}/v1`, apiKey: 'made-up' };
    return [
      name,
      {
        npm: '@ai-sdk/openai-compatible',
        options,
        models: Object.fromEntries(ids.map((id) => [id, {}])),
      },
    ];
  });
  return Object.fromEntries(entries);
}

export async function startServer(
  options: Partial<Options>,
  models: readonly string[],
  address: string,
): Promise<Server> {
  // With a stand-in for ripgrep, the host does not try to fetch one.
  mkdirSync('/tmp/bin', { recursive: true });
  writeFileSync('/tmp/bin/rg', '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  const provider = providersFor(models, address);
  const config = {
    provider,
    enabled_providers: Object.keys(provider),
    autoupdate: false,
    share: 'disabled',
    snapshot: false,
  };
  const off = ['AUTOUPDATE', 'MODELS_FETCH', 'LSP_DOWNLOAD', 'DEFAULT_PLUGINS'].map((name) => [
    `OPENCODE_DISABLE_${name}`,
    '1',
  ]);
  const env = {
    ...process.env,
    ...Object.fromEntries(off),
    ...options.env,
    PATH: `/tmp/bin:${process.env.PATH}`,
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    npm_config_offline: 'true',
    npm_config_registry: address,
  };
  const host = spawn(
    `${HOSTS_IN_JAIL}/${PACKAGE}/bin/opencode`,
    ['serve', '--hostname', '127.0.0.1', '--port', '0'],
    {
      cwd: inJail(options.cwd),
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  for await (const line of createInterface({ input: host.stdout })) {
    const base = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!base) continue;
    return {
      async ask(path, body) {
        const post = {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(body),
        };
        return (await fetch(`${base}${path}`, body && post)).json() as never;
      },
      listen: (type, onEvent) =>
        new Promise((ready) => {
          get(`${base}/event`, (events) => {
            createInterface({ input: events })
              .on('error', () => {})
              .on('line', (text) => {
                const event = text.startsWith('data:') ? JSON.parse(text.slice(5)) : null;
                if (event?.type === 'server.connected') ready();
                if (event?.type === type) onEvent(event.properties);
              });
          });
        }),
      stop: () => host.kill('SIGKILL'),
    };
  }
  throw new Error('The server did not start.');
}
