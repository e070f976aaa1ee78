import { FileArchive, FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { Checkbox } from '@/components/ui/toggles';
import type { DialogControls } from '@/components/workspace/dialogs';
import type { ImportSettings } from '@/lib/import/plan';
import { setDropChoices } from './drop-target';
import { chooseToImport } from './start-import';

const DESTINATIONS = [
  { value: 'new', label: 'A new workspace' },
  { value: 'project', label: "This workspace's project" },
  { value: 'home', label: "This workspace's home folder (~)" },
] as const;

export function ImportDialog({ onClose }: DialogControls): ReactNode {
  const [destination, setDestination] = useState<ImportSettings['destination']>('new');
  const [wantsSources, setWantsSources] = useState(false);
  const withSources = wantsSources && destination !== 'home';
  const choices = { destination, withSources };

  useEffect(() => {
    setDropChoices({ destination, withSources });
    return () => setDropChoices({});
  }, [destination, withSources]);

  return (
    <Dialog
      title="Import"
      description="Definitions, their supporting files and instruction files are read into this browser. Nothing is uploaded."
      onClose={onClose}
    >
      <div className="flex flex-col gap-3">
        <Field label="Import into">
          <Select value={destination} options={DESTINATIONS} onChange={setDestination} />
        </Field>
        <Checkbox
          checked={withSources}
          disabled={destination === 'home'}
          onChange={setWantsSources}
        >
          Also take the project's other files, for the sandbox
        </Checkbox>
        <div className="flex flex-col items-center gap-3 rounded-lg border border-dashed border-line-strong bg-panel px-4 py-7">
          <div className="flex flex-wrap justify-center gap-2">
            <Button
              variant="primary"
              icon={FolderOpen}
              onClick={() => chooseToImport('folder', choices)}
            >
              Choose a folder
            </Button>
            <Button icon={FileArchive} onClick={() => chooseToImport('files', choices)}>
              Choose a zip or files
            </Button>
          </div>
          <p className="text-muted">Or drop them anywhere on the page.</p>
        </div>
      </div>
    </Dialog>
  );
}
