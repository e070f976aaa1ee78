import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Select } from '@/components/ui/select';
import { planMove } from '@/lib/assist/new-path';
import { SKILL_FILE } from '@/lib/model/location';
import { folderOf } from '@/lib/workspace/paths';
import type { DialogControls } from '../dialogs';
import { useEngineQuery } from '../engine/use-engine-query';
import { applyMove } from '../file-changes';
import { useWorkspace } from '../store';
import { PathField } from './path-field';

/** `path` is a file's or a folder's. */
export function MoveDialog({ path, onClose }: DialogControls & { path: string }): ReactNode {
  const files = useWorkspace((page) => page.files);
  const [typed, setTyped] = useState(path);
  const isFolder = !files.has(path);
  const target = isFolder ? typed.trim().replace(/\/$/, '') : typed.trim();
  const { changes, notice, fault } = planMove(files, path, target);

  const definitionPath = isFolder ? `${path}/${SKILL_FILE}` : path;
  const destinations = useEngineQuery('destinationsOf', definitionPath).data ?? [];
  const scopes = destinations.map((place) => ({
    value: isFolder ? folderOf(place.path) : place.path,
    label: place.label,
  }));

  return (
    <FormDialog
      title={isFolder ? 'Rename or move the folder' : 'Rename or move'}
      submitLabel="Move"
      canSubmit={changes.length > 0 && fault === null}
      onSubmit={() => applyMove(path, target)}
      onClose={onClose}
    >
      <PathField value={typed} fault={fault} hint={notice || undefined} onChange={setTyped} />
      {scopes.length > 0 && (
        <Field label="Scope">
          <Select
            value={scopes.some(({ value }) => value === target) ? target : ''}
            options={[{ value: '', label: 'As the path says', disabled: true }, ...scopes]}
            onChange={setTyped}
          />
        </Field>
      )}
    </FormDialog>
  );
}
