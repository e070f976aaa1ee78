import type * as z from 'zod';
import type { Format } from '../formats/format';
import type { ListStyle } from '../formats/frontmatter/write';
import type { DiskFiles, TextFile } from '../workspace/files';
import { extensionOf } from '../workspace/paths';
import type { Autorun } from './autorun';
import type { Call, HostOptions, Lookup, SpawnRequest } from './call';
import type { CommandParser } from './command-line';
import type { Configuration, SettingsFile } from './configuration';
import type { Declaration, Kind } from './declaration';
import type { Definition, Placed } from './definition';
import type { Evidence, Ruling } from './evidence';
import type { FieldSpec } from './field-spec';
import type { InstructionFile } from './instructions';
import type { FolderLocation } from './location';
import type { ModelChoice, Models } from './models';
import type { Catalog, FittedList, HostOutput, ListLine, LoadedWorkspace } from './outputs';
import type { Decided, Policy } from './policy';
import type { Candidates } from './ranking';
import type { Runtime } from './runtime';
import type { SettingsReader } from './settings-reader';
import type { Tool } from './tool';

/** A point on which a host's documentation and its published source disagree. */
export interface ReadingDifference {
  id: string;
  documented: string;
  source: string;
}

export interface SourceFile {
  path: string;
  /** Bytes that are not UTF-8 appear as U+FFFD. */
  content: TextFile;
  isUtf8: boolean;
  /** The file that holds the text; it differs from `path` behind a symbolic link. */
  filePath: string;
  location: FolderLocation;
  /** The location's root, with any wildcard filled in. */
  root: string;
}

export interface Limit {
  label: string;
  value: number;
  evidence: Evidence;
  /** Set where rules and conversion go by it. `skill-body`: the model gets no more characters. */
  role?: 'skill-body';
}

export interface PluginSupport {
  /** The files, from a plugin's root, that mark a folder as one. */
  manifests: readonly string[];
  /** The plugins that these settings files declare, each with the paths that are part of it. */
  declaredIn?(files: DiskFiles): { root: string; parts: string[] }[];
  /** What the plugin in `folder` would run, where `configure` does not come to it once installed. */
  autorunsAt?(folder: string, reader: SettingsReader): Autorun[];
  /** Where the host would read the plugin that lies in `folder`, and the options that turn it on. */
  install(name: string, folder: string): { root: string; options: HostOptions };
}

/** For a host whose files live on a server, where a zip cannot be unpacked. */
export interface Api {
  /** Its answer to the call that lists what loads. `rolecall serve` gives it too. */
  listing(catalog: Catalog): object;
  upload: Upload;
}

export interface Upload {
  /** What the user must set first, and what the commands do. Text in backticks is code. */
  explanation: string;
  /** A POSIX shell command that uploads one text file. Neither path nor text can break out of it. */
  command(path: string, text: string): string;
}

export interface SkillSyntax<Options, Traits> {
  /** Matches an inline command, which its first defined group holds. */
  command: RegExp;
  /** Matches a placeholder that an argument replaces by its position. */
  positional?: RegExp;
  /** The refusal or the question at which an inline command ends the skill; null when it runs. */
  aborts?(
    skill: Definition<Traits>,
    command: string,
    parse: CommandParser,
    options: Options,
  ): Decided | null;
}

/** Everything that Rolecall knows of one host. */
export interface Host<
  Options extends HostOptions = HostOptions,
  Request extends SpawnRequest = SpawnRequest,
  Traits = unknown,
> {
  id: string;
  name: string;
  /**
   * Strict schemas with defaults. Each key has a `title` and a `description` in its metadata. An
   * option that takes names may add `suggests`: `agent`, `skill`, `plugin` or `cwd`.
   */
  options: z.ZodType<Options>;
  request: z.ZodType<Request>;
  /** Empty unless the host has two readings. */
  readingDifferences: readonly ReadingDifference[];

  /** `choices` are the options that the user gave, with every default filled in. */
  configure(choices: Options, files: DiskFiles): Configuration<Options>;
  settingsFiles: readonly SettingsFile[];
  plugins?: PluginSupport;
  api?: Api;
  /** The formats of its definitions. The first is a sub-agent's usual one. */
  formats: readonly [Format, ...Format[]];
  fields: Record<Kind, readonly FieldSpec[]>;
  /** For a kind whose file it skips over an unknown key: the keys that it takes beside `fields`. */
  otherKeys?: Partial<Record<Kind, readonly string[]>>;
  /** The form of a tool list that every reading understands. */
  listStyle: ListStyle;
  tools: readonly Tool[];
  /** False when the host may have tools that are not in `tools`. */
  listsEveryTool: boolean;
  /** Where an entry of a tool list can be more than a tool's exact name. */
  toolSyntax?: {
    split(list: string): string[];
    /** The known tools that an entry stands for; null for a valid one that names outside tools. */
    match(entry: string): readonly string[] | null;
  };
  models: Models;
  limits: readonly Limit[];
  /** What the host acts on in a skill's body, before the model sees it. */
  skillSyntax?: SkillSyntax<Options, Traits>;
  /** What a definition that loads makes it run or approve. `text` is that of the whole file. */
  autorunsOf?(definition: Placed<Traits>, text: string, options: Options): Autorun[];
  /** Matches what it fills in, in a body of each kind. */
  placeholders?: Partial<Record<Kind, RegExp>>;
  /** Globs of the files that `instructions` may read. */
  instructionGlobs: readonly string[];
  instructions(files: DiskFiles, options: Options): InstructionFile[];
  /** Shortens the model's list of skills where it is over a budget; null when it fits. */
  fitSkillList?(lines: readonly ListLine[], options: Options): FittedList | null;
  outputs?(workspace: LoadedWorkspace<Options>): HostOutput[];

  /** How we know the way in which it parses a header. */
  readerEvidence: Evidence;
  read(file: SourceFile, options: Options): Declaration<Traits>;
  /** Settles what each declaration comes to among the others. */
  rank(candidates: Candidates<Traits>, options: Options): Candidates<Traits>;
  /** Why the options turn a winning definition off; null when they do not. */
  disables?(kind: Kind, declaration: Declaration<Traits>, options: Options): Ruling | null;

  /** `catalog` holds the active sub-agents, in the order in which the host registers them. */
  lookUp<Agent extends Declaration<Traits>>(
    catalog: readonly Agent[],
    request: Request,
    options: Options,
  ): Lookup<Agent>;
  /** Where calls match loosely: the keys that reach an agent. The first in the catalog gets each. */
  callKeysOf?(agent: Declaration<Traits>): string[];
  /** Why the call is refused although its agent was found; null when it is not. */
  refuses?(call: Call<Options, Request, Traits>): Ruling | null;
  chooseModel(call: Call<Options, Request, Traits>): ModelChoice;
  policy(call: Call<Options, Request, Traits>): Policy;
  /** Further facts of a started agent, such as its reasoning level. */
  details?(call: Call<Options, Request, Traits>): Record<string, string | number | null>;
  /** The call under which a definition gets the most, where that is not the default call. */
  widestCall?: { request: Partial<Request>; when: string };
  /** What it does once an agent runs. Only the sandbox and the audit call this. */
  loadRuntime(): Promise<{ runtime: Runtime<Options, Request, Traits> }>;
}

export function skillBodyLimitOf({ limits }: Host): Limit | undefined {
  return limits.find(({ role }) => role === 'skill-body');
}

export function formatOf({ formats }: Host, path: string): Format {
  return formats.find(({ extensions }) => extensions.includes(extensionOf(path))) ?? formats[0];
}

export function settingsFileAt({ settingsFiles }: Host, path: string): SettingsFile | undefined {
  return settingsFiles.find(({ pattern }) => pattern.test(path));
}
