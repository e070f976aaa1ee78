// What files make OpenCode run by itself.

import { type Field, fieldAt } from '../../formats/field';
import {
  type Autorun,
  autorunAt,
  commandsIn,
  inlineCommandsIn,
  serversAmong,
  WITH_SESSION,
} from '../../model/autorun';
import { commandOfMatch } from '../../model/body';
import type { Placed } from '../../model/definition';
import { scriptAt } from '../../model/scripts';
import { FIRST_LINE, type OpenedFile } from '../../model/settings-reader';
import type { DiskFiles } from '../../workspace/files';
import { visibleByPath } from '../../workspace/links';
import { headerIn } from './header';
import { INLINE_COMMAND } from './read';
import { COMMAND_FILE, PROGRAM_FILE } from './settings-files';
import type { ConfigFolder } from './sources';

const BY_COMMAND = 'When you type its `/` command.';

export function autorunsOfConfig(
  { path, fields }: OpenedFile,
  servers: readonly string[],
): Autorun[] {
  const trigger = { path, when: WITH_SESSION, evidence: 'documented' } as const;
  const entriesAt = (key: string): Field[] => fieldAt(fields, key)?.children ?? [];
  const templates = entriesAt('command').flatMap(
    ({ children = [] }) => fieldAt(children, 'template') ?? [],
  );
  const formatting = { ...trigger, when: 'When a file of its kind is written, as a formatter.' };
  return [
    ...serversAmong(
      entriesAt('mcp').filter(({ key }) => servers.includes(key)),
      trigger,
    ),
    ...serversAmong(entriesAt('lsp'), {
      ...trigger,
      when: 'When a file of its language is opened.',
    }),
    ...entriesAt('formatter').flatMap(({ children = [] }) =>
      commandsIn('hook', children, formatting),
    ),
    ...(fieldAt(fields, 'plugin')?.items ?? []).map((item) =>
      autorunAt('hook', String([item.value].flat()[0]), item, {
        ...trigger,
        when: 'When the session starts, as a plugin.',
      }),
    ),
    ...templates.flatMap(({ value, valueRange: range }) =>
      Array.from(String(value).matchAll(INLINE_COMMAND), (match) =>
        autorunAt(
          'inline-command',
          commandOfMatch(match),
          { range },
          { ...trigger, when: BY_COMMAND },
        ),
      ),
    ),
  ];
}

/** The plugins, the tools and the commands' inline commands in its config folders. */
export function autorunsInFolders(folders: readonly ConfigFolder[], files: DiskFiles): Autorun[] {
  const roots = folders.flatMap(({ root, off }) => (off ? [] : `${root}/`));
  return [...visibleByPath(files).values()]
    .filter(({ path }) => roots.some((root) => path.startsWith(root)))
    .flatMap((file) => {
      const { path, content } = file;
      if (PROGRAM_FILE.test(path)) return scriptAt(file, WITH_SESSION, 'documented');
      if (!COMMAND_FILE.test(path) || content.type !== 'text') return [];
      const trigger = { path, when: BY_COMMAND, evidence: 'documented' } as const;
      const body = (headerIn(content)?.body ?? content.text).trim();
      return inlineCommandsIn(content.text, body, INLINE_COMMAND, trigger);
    });
}

export function autorunsOf({ path, kind, body, headerState }: Placed, text: string): Autorun[] {
  if (headerState === 'code') {
    const header = text.slice(0, text.search(/\n---|$/)).replace(/^.*\r?\n/, '');
    const trigger = {
      path,
      when: 'When the session starts, as JavaScript.',
      evidence: 'ran',
    } as const;
    return [autorunAt('inline-command', header.trim(), { range: FIRST_LINE }, trigger)];
  }
  if (kind === 'agent') return [];
  return inlineCommandsIn(text, body.trim(), INLINE_COMMAND, {
    path,
    when: BY_COMMAND,
    evidence: 'ran',
  });
}
