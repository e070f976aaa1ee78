// Lets a rule write its example once, for whichever host it is shown on.

import type { PrintedField, Value } from '../../formats/format';
import { frontmatter } from '../../formats/frontmatter';
import { parseYaml } from '../../formats/frontmatter/parse-yaml';
import { fieldLines, list } from '../../formats/frontmatter/write';
import type { SettingsFile } from '../../model/configuration';
import type { Kind } from '../../model/declaration';
import { type FieldRole, specWithRole } from '../../model/field-spec';
import type { Host } from '../../model/host';
import { formatOf } from '../../model/host';
import { type FolderLocation, pathIn } from '../../model/location';
import { readOnlyEntry } from '../../model/read-only';
import { printDefinition } from '../../model/template';
import { type Operation, toolsFor } from '../../model/tool';
import { defaultFolders } from '../../resolve/known-folders';
import { homeFor } from '../../resolve/near-miss';
import { baseName, folderOf } from '../../workspace/paths';

/** Text by path. Bytes are for a file that is not UTF-8. */
export type ExampleFiles = Record<string, string | Uint8Array>;

export interface Example {
  bad: ExampleFiles;
  good: ExampleFiles;
  /** The host's options for the bad workspace, and for the good one unless it has its own. */
  options?: object;
  goodOptions?: object;
}

const NAMES: Record<Kind, string> = { agent: 'log-reader', skill: 'release-notes' };
const DESCRIPTIONS: Record<Kind, string> = {
  agent: 'Finds the cause of a failed job in its logs.',
  skill: 'Drafts release notes. Use when a release is due.',
};
const BODIES: Record<Kind, string> = {
  agent: 'Quote each error with its file and line.',
  skill: 'Group the merged changes by what users gain.',
};

export class Sample {
  constructor(readonly host: Host) {}

  /** The host's folders for a kind that are in use by default, strongest first. */
  folders(kind: Kind): FolderLocation[] {
    return defaultFolders(this.host).filter(
      (folder) => folder.kind === kind && !folder.off && !folder.isRare,
    );
  }

  path(kind: Kind, name: string = NAMES[kind]): string {
    return pathIn(homeFor(this.folders(kind), kind, '') as FolderLocation, name);
  }

  key(kind: Kind, role: FieldRole): string | undefined {
    return specWithRole(this.host.fields[kind], role)?.key;
  }

  tools(...operations: Operation[]): string[] {
    return toolsFor(this.host.tools, operations);
  }

  list(names: readonly string[]): string {
    return list(names, this.host.listStyle);
  }

  /** The field that keeps a sub-agent read-only; empty where none can. */
  get readOnly(): string {
    const field = readOnlyEntry(this.host);
    return field ? fieldLines(...field) : '';
  }

  /** A clean definition. Each of `lines`, in YAML, replaces the line with its key, or is added. */
  text(kind: Kind, ...lines: string[]): string {
    const usual = [`name: ${NAMES[kind]}`, `description: ${DESCRIPTIONS[kind]}`];
    const all = [...usual, ...(kind === 'agent' ? [this.readOnly] : []), ...lines];
    const byKey = new Map(all.filter(Boolean).map((line) => [line.split(':', 1)[0], line]));
    const header = [...byKey.values()].join('\n');
    const path = this.path(kind);
    const format = formatOf(this.host, path);
    if (format === frontmatter) return `---\n${header}\n---\n\n${BODIES[kind]}\n`;
    const fields = (parseYaml(header).root?.children ?? []).map(
      ({ key, value }): PrintedField => [key, format.print((value ?? '') as Value)],
    );
    return printDefinition(this.host, kind, path, fields, BODIES[kind]);
  }

  pair(kind: Kind, bad: string | Uint8Array, good: string = this.text(kind)): Example {
    return { bad: { [this.path(kind)]: bad }, good: { [this.path(kind)]: good } };
  }

  /** Two versions of the host's usual settings file of this role; null when it has none. */
  settings(
    role: SettingsFile['role'],
    bad: string,
    good: string,
    beside: ExampleFiles = {},
  ): Example | null {
    const path = this.settingsPath(role);
    return path
      ? { bad: { [path]: `${bad}\n`, ...beside }, good: { [path]: `${good}\n`, ...beside } }
      : null;
  }

  settingsPath(role: SettingsFile['role']): string | undefined {
    return this.host.settingsFiles.find((file) => file.role === role)?.places[0]?.path;
  }

  /** Two versions of the manifest of an enabled plugin, which has one sub-agent. */
  plugin(bad: string, good: string): Example | null {
    const root = folderOf(folderOf(this.settingsPath('manifest') ?? ''));
    const example = this.settings('manifest', bad, good, {
      [`${root}/agents/log-reader.md`]: this.text('agent'),
    });
    return (
      example && { ...example, options: this.host.plugins?.install(baseName(root), root).options }
    );
  }

  /** Two skills that differ in their body. */
  bodies(bad: string, good: string): Example {
    return this.pair(
      'skill',
      `${this.text('skill')}\n${bad}\n`,
      `${this.text('skill')}\n${good}\n`,
    );
  }

  /** The clean definition, and the same with one change. */
  broken(kind: Kind, from: string | RegExp, to: string): Example {
    return this.pair(kind, this.text(kind).replace(from, to));
  }

  /** Two definitions that differ in one field. With no `good`, the good one has the usual. */
  lines(kind: Kind, bad: string, good?: string): Example {
    return this.pair(kind, this.text(kind, bad), good ? this.text(kind, good) : this.text(kind));
  }

  /** Two sub-agents that differ in how they are restricted. */
  restricted(bad: string, good: string = this.readOnly): Example | null {
    if (this.readOnly === '') return null;
    const withLine = (line: string): string =>
      this.text('agent').replace(this.readOnly, () => line);
    return this.pair('agent', withLine(bad), withLine(good));
  }
}
