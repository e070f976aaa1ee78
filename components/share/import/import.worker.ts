import { expose } from 'comlink';
import { type Batch, type ImportReport, importPicked } from '@/lib/share/import/import';
import type { ImportSettings } from '@/lib/share/import/plan';
import type { Picked } from '@/lib/share/import/source';

const picked: Picked[] = [];

const importer = {
  add(more: Picked[]): void {
    picked.push(...more);
  },
  run: (settings: ImportSettings, onBatch: (batch: Batch) => void): Promise<ImportReport> =>
    importPicked(picked, settings, onBatch),
};

export type Importer = typeof importer;

expose(importer);
