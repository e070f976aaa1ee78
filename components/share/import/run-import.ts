import { proxy, wrap } from 'comlink';
import { applyChanges, markFromDisk, noteImport } from '@/components/workspace/actions';
import { replaceView } from '@/components/workspace/navigation';
import { workspaceStore } from '@/components/workspace/store';
import { newDraft } from '@/lib/drafts/draft';
import type { Batch, ImportReport } from '@/lib/import/import';
import type { ImportSettings } from '@/lib/import/plan';
import type { Picked } from '@/lib/import/source';
import type { FileContent, Files } from '@/lib/workspace/files';
import type { ImportRecord } from '@/lib/workspace/origin';
import { workspaceWith } from '@/lib/workspace/state';
import { isSameContent } from '@/lib/workspace/version';
import { openNew } from '../arrival/arrive';
import { madeUsable } from '../arrival/sources';
import type { Importer } from './import.worker';
import { omittedGroups } from './report-groups';

/** Handing a `File` to a worker takes the page about 0.2 ms. */
const PICKED_PER_MESSAGE = 100;

/** With no destination, loose files join a workspace that is in use, and all else gets a new one. */
export type ImportChoices = Partial<Pick<ImportSettings, 'destination' | 'withSources'>>;

export interface ImportOutcome extends ImportReport {
  destination: ImportSettings['destination'];
  fileCount: number;
  /** How many files of the workspace got other content. */
  replaced: number;
}

interface Watch {
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

function settingsFor(picked: readonly Picked[], choices: ImportChoices): ImportSettings {
  const page = workspaceStore.getState();
  const isLoose = picked.every(({ path }) => !/\/|\.zip$/i.test(path));
  const { destination = isLoose && !page.isStarter ? 'project' : 'new', withSources = false } =
    choices;
  return { destination, withSources, hostId: page.hostId };
}

async function readInWorker(
  picked: readonly Picked[],
  settings: ImportSettings,
  { signal, onProgress }: Watch,
): Promise<{ report: ImportReport; files: Files }> {
  const worker = new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' });
  const importer = wrap<Importer>(worker);
  const files = new Map<string, FileContent>();

  function onBatch(batch: Batch): void {
    for (const [path, content] of batch.files) files.set(path, { ...content, importedAt: path });
    onProgress(files.size, batch.total);
  }

  async function read(): Promise<ImportReport> {
    for (let start = 0; start < picked.length; start += PICKED_PER_MESSAGE) {
      await importer.add(picked.slice(start, start + PICKED_PER_MESSAGE));
    }
    return importer.run(settings, proxy(onBatch));
  }

  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Error('Part of Rolecall could not be downloaded. Check your connection.'));
    });
  });
  const report = await Promise.race([read(), stopped]).finally(() => worker.terminate());
  return { report, files };
}

function firstDefinition({ taken }: ImportReport): string | undefined {
  return taken.find(({ kind }) => kind === 'definition')?.paths[0];
}

function recordOf(report: ImportReport): ImportRecord {
  return { name: report.name, notTaken: omittedGroups(report) };
}

async function openAsNew(report: ImportReport, files: Files): Promise<void> {
  const openPath = firstDefinition(report) ?? null;
  const origin = { zipWrapper: report.zipWrapper, imports: [recordOf(report)] };
  const given = { openPath, ...report.settings, files, fromDisk: new Set(files.keys()), origin };
  const { workspace, notice } = await madeUsable(workspaceWith(given));
  void openNew(newDraft(report.name, workspace), notice);
  if (report.view) replaceView(report.view);
}

/** Gives the number of files that it replaced. */
function addToCurrent(report: ImportReport, files: Files): number {
  const { files: before } = workspaceStore.getState();
  const changes = Array.from(files, ([path, content]) => ({ path, content })).filter(
    ({ path, content }) => !isSameContent(content, before.get(path)),
  );
  markFromDisk(changes.map(({ path }) => path));
  applyChanges(changes, { open: firstDefinition(report) });
  noteImport(recordOf(report));
  return changes.filter(({ path }) => before.has(path)).length;
}

/** Changes nothing until every file is read, so a refusal or a cancel leaves no trace. */
export async function runImport(
  picking: Promise<readonly Picked[]>,
  choices: ImportChoices,
  watch: Watch,
): Promise<ImportOutcome> {
  const picked = await picking;
  watch.signal.throwIfAborted();
  const settings = settingsFor(picked, choices);
  const { report, files } = await readInWorker(picked, settings, watch);
  const { destination } = settings;
  const outcome = { ...report, destination, fileCount: files.size, replaced: 0 };
  if (files.size === 0) return outcome;
  if (destination !== 'new') return { ...outcome, replaced: addToCurrent(report, files) };
  await openAsNew(report, files);
  return outcome;
}
