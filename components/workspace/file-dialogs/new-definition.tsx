import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { InlineText } from '@/components/ui/inline-text';
import { TextInput } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { toast } from '@/components/ui/toast';
import { faultOfNewPath } from '@/lib/assist/new-path';
import { KIND_LABELS, type Kind } from '@/lib/model/declaration';
import { textFile } from '@/lib/workspace/files';
import { applyChanges } from '../actions';
import type { DialogControls } from '../dialogs';
import { callEngine } from '../engine/client';
import { useEngineQuery } from '../engine/use-engine-query';
import { showInEditor } from '../navigation';
import { hostOf, useWorkspace } from '../store';

export function NewDefinitionDialog({ kind, onClose }: DialogControls & { kind: Kind }): ReactNode {
  const host = useWorkspace(hostOf);
  const files = useWorkspace((page) => page.files);
  const [name, setName] = useState('');
  const [place, setPlace] = useState(0);
  const { data: templates = [], isLoading } = useEngineQuery('templatesFor', kind, name);
  const path = name.trim() && templates[place]?.path;
  const fault = path ? faultOfNewPath(files, path) : null;

  // Asks again, since Enter can come before the answer for the last letter of the name.
  async function create(): Promise<void> {
    const template = (await callEngine('templatesFor', kind, name))[place];
    if (!template) return;
    const lateFault = faultOfNewPath(files, template.path);
    if (lateFault) return toast(lateFault, { tone: 'error' });
    applyChanges([{ path: template.path, content: textFile(template.text) }]);
    const end = template.text.trimEnd().length;
    showInEditor(template.path, { start: end, end });
  }

  return (
    <FormDialog
      title={`New ${KIND_LABELS[kind]}`}
      description={`It starts from a template that loads on ${host.name}${kind === 'agent' ? ' and cannot write' : ''}.`}
      size="sm"
      submitLabel="Create"
      canSubmit={name.trim() !== '' && (isLoading || fault === null)}
      onSubmit={create}
      onClose={onClose}
    >
      <Field
        label="Name"
        hint={<InlineText text={path ? `Saved as \`${path}\`` : 'The file is named after it.'} />}
        error={fault && <InlineText text={fault} />}
      >
        <TextInput value={name} maxLength={64} onChange={(event) => setName(event.target.value)} />
      </Field>
      <Field label="Scope">
        <Select
          value={String(place)}
          options={templates.map(({ label }, index) => ({ value: String(index), label }))}
          onChange={(index) => setPlace(Number(index))}
        />
      </Field>
    </FormDialog>
  );
}
