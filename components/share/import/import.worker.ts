import { expose } from 'comlink';
import { type Batch, type ImportReport, importPicked } from '@/lib/import/import';
import type { ImportSettings } from '@/lib/import/plan';
import type { Picked } from '@/lib/import/source';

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
