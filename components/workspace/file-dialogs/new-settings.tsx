import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { InlineText } from '@/components/ui/inline-text';
import { Select } from '@/components/ui/select';
import { faultOfNewPath } from '@/lib/assist/new-path';
import { textFile } from '@/lib/workspace/files';
import { applyChanges } from '../actions';
import type { DialogControls } from '../dialogs';
import { useEngineQuery } from '../engine/use-engine-query';
import { showInEditor } from '../navigation';
import { hostOf, useWorkspace } from '../store';

export function NewSettingsDialog({ onClose }: DialogControls): ReactNode {
  const host = useWorkspace(hostOf);
  const files = useWorkspace((page) => page.files);
  const [place, setPlace] = useState(0);
  const { data: templates } = useEngineQuery('settingsTemplatesFor');
  const template = templates?.[place];
  const exists = template !== undefined && files.has(template.path);
  const fault = template && !exists ? faultOfNewPath(files, template.path) : null;

  function create(): void {
    if (!template) return;
    if (!exists) applyChanges([{ path: template.path, content: textFile(template.text) }]);
    showInEditor(template.path, { start: 0, end: 0 });
  }

  return (
    <FormDialog
      title="New settings file"
      description={
        templates?.length === 0
          ? `Rolecall reads no settings file of ${host.name}. Its options are in the Resolve view.`
          : `Rules, servers and plugins that ${host.name} reads from the workspace.`
      }
      size="sm"
      submitLabel={exists ? 'Open it' : 'Create'}
      canSubmit={template !== undefined && fault === null}
      onSubmit={create}
      onClose={onClose}
    >
      {template && (
        <Field
          label="File"
          hint={
            <InlineText text={`${exists ? 'It is already at' : 'Saved as'} \`${template.path}\``} />
          }
          error={fault && <InlineText text={fault} />}
        >
          <Select
            value={String(place)}
            options={(templates ?? []).map(({ label }, index) => ({ value: String(index), label }))}
            onChange={(index) => setPlace(Number(index))}
          />
        </Field>
      )}
    </FormDialog>
  );
}
