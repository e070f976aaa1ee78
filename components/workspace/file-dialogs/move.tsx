import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Select } from '@/components/ui/select';
import { planMove } from '@/lib/assist/new-path';
import { counted } from '@/lib/workspace/wording';
import { applyChanges } from '../actions';
import type { DialogControls } from '../dialogs';
import { useEngineQuery } from '../engine/use-engine-query';
import { useWorkspace } from '../store';
import { PathField } from './path-field';

export function MoveDialog({ path, onClose }: DialogControls & { path: string }): ReactNode {
  const files = useWorkspace((session) => session.files);
  const [typed, setTyped] = useState(path);
  const destinations = useEngineQuery('destinationsOf', path).data ?? [];
  const target = typed.trim();
  const { changes, supporting, fault } = planMove(files, path, target);

  return (
    <FormDialog
      title="Rename or move"
      submitLabel="Move"
      canSubmit={changes.length > 0 && fault === null}
      onSubmit={() => applyChanges(changes, { message: `Moved to \`${target}\`.` })}
      onClose={onClose}
    >
      <PathField
        value={typed}
        fault={fault}
        hint={
          supporting > 0
            ? `The skill takes ${counted(supporting, 'supporting file')} along.`
            : undefined
        }
        onChange={setTyped}
      />
      {destinations.length > 0 && (
        <Field label="Scope">
          <Select
            value={destinations.some((place) => place.path === target) ? target : ''}
            options={[
              { value: '', label: 'As the path says', disabled: true },
              ...destinations.map((place) => ({ value: place.path, label: place.label })),
            ]}
            onChange={setTyped}
          />
        </Field>
      )}
    </FormDialog>
  );
}
