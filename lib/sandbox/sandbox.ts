import { withoutSecrets } from '../formats/secrets';
import type { Delegation, Message, Runtime, Scene } from '../model/runtime';
import { absolutePath, PROJECT_ROOT, resolveFrom, workspacePath } from '../model/runtime/places';
import { isSettingsFile } from '../resolve/relevance';
import { type Resolution, resolve } from '../resolve/resolve';
import { addToGroup } from '../util/groups';
import { estimateTokens } from '../util/tokens';
import { type DiskFiles, textFile, withChanges } from '../workspace/files';
import { visibleByPath } from '../workspace/links';
import { comparePaths, isInHome } from '../workspace/paths';
import type { Agent, Checkout } from './agent';
import { MockDisk } from './disk/mock-disk';
import { pass } from './gate';
import { MockGit } from './git';
import type { Matcher } from './matcher';
import {
  type Change,
  netChanges,
  type Run,
  type Step,
  type ToolCall,
  type Transcript,
  textOfPassages,
} from './result';
import { type RunRequest, start } from './start';
import { stepOf, takeWrites } from './step';
import { type Pages, pagesIn } from './web';

export interface SandboxOptions {
  matcher: Matcher;
  messages?: readonly Message[];
  /** Added to those that the workspace holds. */
  pages?: Pages;
  /** Added to the mock disk, and seen by no host as a definition. */
  samples?: DiskFiles;
}

/** A change to such a file can change what a later run loads. */
const MAY_DEFINE = /\.(mdc?|json)$/;

function checkoutOf(files: DiskFiles, cwd: string): Checkout {
  const disk = new MockDisk(files, cwd);
  return { disk, git: new MockGit(files, disk) };
}

/** An agent can read a settings file, and neither a transcript nor a live model gets its keys. */
function withMaskedSettings(files: DiskFiles): DiskFiles {
  const masked = [...visibleByPath(files).values()].flatMap(({ path, filePath, content }) => {
    if (content.type !== 'text' || !isSettingsFile(path)) return [];
    return { path: filePath, content: textFile(withoutSecrets(path, content)) };
  });
  return withChanges(files, masked);
}

function overlap(one: Run, other: Run): boolean {
  return (
    one.firstRound < (other.endRound ?? Infinity) && other.firstRound < (one.endRound ?? Infinity)
  );
}

/** One dry run: a copy of the workspace, and the agents that work on it. */
export class Sandbox {
  /** The driver moves this on. */
  round = 0;
  private readonly project: Checkout;
  private readonly pages: Pages;
  private readonly running = new Set<Agent>();
  private readonly numbers = new Map<Agent, number>();
  private readonly notes = new Map<string, string[]>();
  private readonly writers = new Map<string, Set<Run>>();
  private readonly changes: Change[] = [];
  private isStale = false;
  private stepCount = 0;

  static async open(resolution: Resolution, sandboxOptions: SandboxOptions): Promise<Sandbox> {
    const { runtime } = await resolution.situation.host.loadRuntime();
    return new Sandbox(resolution, runtime, sandboxOptions);
  }

  private constructor(
    private resolution: Resolution,
    private readonly runtime: Runtime,
    private readonly sandboxOptions: SandboxOptions,
  ) {
    const { files, options } = resolution.situation;
    const cwd = resolveFrom(PROJECT_ROOT, resolveFrom('/', options.cwd ?? '').slice(1));
    const samples = Array.from(
      sandboxOptions.samples ?? [],
      ([path, file]) => [workspacePath(absolutePath(path, cwd)), file] as const,
    );
    const all = [...withMaskedSettings(files), ...samples];
    this.project = checkoutOf(
      new Map(all.filter(([path]) => !(runtime.pathLimits.isHosted && isInHome(path)))),
      cwd,
    );
    this.pages = new Map([...pagesIn(files), ...(sandboxOptions.pages ?? [])]);
  }

  /** The agent is null when the host refuses the request. */
  async start(call: Delegation<RunRequest>): Promise<{ run: Run; agent: Agent | null }> {
    const { runtime, project, pages, round } = this;
    const scene = this.currentScene();
    const children = [...this.running].filter(({ run }) => !run.isMainAgent);
    const started = await start(
      {
        resolution: this.resolution,
        runtime,
        scene,
        pages,
        matcher: this.sandboxOptions.matcher,
        checkout: (isIsolated) =>
          isIsolated ? checkoutOf(project.disk.files(), project.disk.cwd) : project,
        notesOf: (name) => this.notes.get(name) ?? [],
        running: children.map(({ request, task, run }) => ({
          request,
          task,
          startsNow: run.firstRound === round,
        })),
      },
      call,
    );
    const { run } = started;
    run.firstRound = round;
    if (!('grant' in started)) return { run: { ...run, endRound: round }, agent: null };
    run.tokens.kept = estimateTokens(textOfPassages(run.passages));
    this.running.add(started);
    if (!run.isMainAgent) this.numbers.set(started, this.numbers.size + 1);
    // A skill's inline commands have run by now.
    this.recordWrites({ ...started, ...project });
    return { run, agent: started };
  }

  async call(agent: Agent, written: ToolCall): Promise<Step> {
    const lastTurn = agent.run.steps.at(-1)?.turn;
    const turn = written.sameTurn && lastTurn ? lastTurn : (lastTurn ?? 0) + 1;
    const call = { ...written, tool: this.runtime.formerNames?.get(written.tool) ?? written.tool };
    const verdict = await pass(agent, call, turn);
    const writes = this.recordWrites(agent);
    const step = {
      ...stepOf(agent, call, verdict, writes),
      turn,
      order: this.stepCount++,
      round: this.round,
    };
    const pathsWhere = (isRemoved: boolean): string[] =>
      writes.filter(({ after }) => (after === null) === isRemoved).map(({ path }) => path);
    agent.calls.push({ tool: call.tool, wrote: pathsWhere(false), removed: pathsWhere(true) });
    agent.run.steps.push(step);
    agent.run.tokens.kept += estimateTokens(`${JSON.stringify(call.args)}${step.output}`);
    return step;
  }

  /** Ends the agent with the current round. `note` is kept only for an agent that has memory. */
  finish(agent: Agent, answer = '', note?: string): void {
    const { run, request, definition, briefing, status, calls, task = '' } = agent;
    this.running.delete(agent);
    run.endRound = this.round + 1;
    if (note && definition && briefing.keepsNotes) {
      addToGroup(this.notes, definition.name, note);
    }
    const number = this.numbers.get(agent);
    const ending = { request, label: run.label, task, answer, status, calls, number: number ?? 0 };
    const replies = number === undefined ? undefined : this.runtime.reply?.(ending, definition);
    run.replies = (replies ?? [{ label: 'Final answer', text: answer }]).filter(
      ({ text }) => text !== '',
    );
    run.tokens.returned = estimateTokens(textOfPassages(run.replies));
  }

  transcript(runs: Run[]): Transcript {
    const collides = (writers: Run[]): boolean =>
      writers.some((one, index) => writers.slice(0, index).some((other) => overlap(one, other)));
    const contested = [...this.writers].filter(([, writers]) => collides([...writers]));
    return {
      runs,
      changes: netChanges(this.changes).sort((left, right) => comparePaths(left.path, right.path)),
      conflicts: contested.map(([path]) => path).sort(comparePaths),
      misses: [],
      warnings: [],
    };
  }

  private recordWrites(agent: Agent): Change[] {
    const writes = takeWrites(agent);
    if (agent.disk !== this.project.disk) return writes;
    for (const change of writes) {
      this.changes.push(change);
      this.writers.set(
        change.path,
        (this.writers.get(change.path) ?? new Set<Run>()).add(agent.run),
      );
      this.isStale ||= MAY_DEFINE.test(change.path);
    }
    return writes;
  }

  /** Definitions and instructions are read again, because an earlier run may have changed them. */
  private currentScene(): Scene {
    if (this.isStale) {
      const { situation } = this.resolution;
      const { disk } = this.project;
      // What no run has written is taken as it was, since the mock disk masks or lacks some of it.
      const untouched = [...situation.files].filter(
        ([path]) => !disk.everWritten.has(absolutePath(path)),
      );
      this.resolution = resolve({ ...situation, files: new Map([...disk.files(), ...untouched]) });
      this.isStale = false;
    }
    const { situation, catalog } = this.resolution;
    const { host, files, options } = situation;
    return {
      options,
      files,
      cwd: this.project.disk.cwd,
      agents: catalog.agent,
      skills: catalog.skill,
      messages: this.sandboxOptions.messages ?? [],
      instructions: () => host.instructions(files, options),
      gitStatus: () => this.project.git.status(),
    };
  }
}
