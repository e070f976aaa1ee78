import { type ClipboardEvent, type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { InlineText } from '@/components/ui/inline-text';
import { TextArea } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import type { Choice } from '@/lib/assist/recognise';
import { editBetween, shownText, withShownEdits } from '@/lib/assist/saved-text';
import type { DialogControls } from '../dialogs';
import { useEngineQuery } from '../engine/use-engine-query';
import { faultOfPastePath, type PasteOrigin, placePaste } from '../place-paste';
import { useWorkspace } from '../store';
import { PathField } from './path-field';

const KINDS = [
  { value: 'agent', label: 'Sub-agent' },
  { value: 'skill', label: 'Skill' },
] as const;

interface PasteDialogProps extends DialogControls {
  pasted: string;
  origin?: PasteOrigin;
}

export function PasteDialog({ pasted, origin, onClose }: PasteDialogProps): ReactNode {
  const { hosts, isStarter } = useWorkspace((page) => page);
  const [text, setText] = useState(pasted);
  const [choice, setChoice] = useState<Partial<Choice>>({});
  const [typedPath, setTypedPath] = useState<string | null>(null);
  const { data, isLoading } = useEngineQuery(
    'recognisePaste',
    text,
    origin?.wasStarter ?? isStarter,
    choice,
  );
  const guess = text.trim() === '' ? undefined : data;

  const path = (typedPath ?? guess?.path ?? '').trim();
  const fault = faultOfPastePath(path, origin);

  function choose(part: Partial<Choice>): void {
    setChoice({ ...choice, ...part });
    setTypedPath(null);
  }

  /** A text area would drop the byte order mark and line endings, which may be the very fault. */
  function takeExactText(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    if (selectionEnd - selectionStart < value.length) return;
    event.preventDefault();
    setText(event.clipboardData.getData('text/plain'));
  }

  return (
    <FormDialog
      title="Paste a definition"
      description="Its keys, tools and wording show what it is, and which host it was written for."
      submitLabel="Add and check"
      canSubmit={guess !== undefined && !isLoading && fault === null}
      onSubmit={() => placePaste(text, { path, hostId: guess?.hostId }, origin)}
      onClose={onClose}
    >
      <Field label="Definition" hint={guess && <InlineText text={guess.reason} />}>
        <TextArea
          rows={9}
          className="font-mono"
          placeholder={'---\nname: reviewer\ndescription: …\n---'}
          value={shownText(text)}
          onPaste={takeExactText}
          onChange={({ target }) =>
            setText(withShownEdits(text, [editBetween(shownText(text), target.value)]))
          }
        />
      </Field>
      {guess && (
        <>
          <div className="grid grid-cols-2 gap-3">
            <Field label="Kind">
              <Select
                value={choice.kind ?? guess.kind}
                options={KINDS}
                onChange={(kind) => choose({ kind })}
              />
            </Field>
            <Field label="Written for">
              <Select
                value={choice.hostId ?? guess.hostId}
                options={hosts.map(({ id, name }) => ({ value: id, label: name }))}
                onChange={(id) => choose({ hostId: id })}
              />
            </Field>
          </div>
          <PathField value={typedPath ?? guess.path} fault={fault} onChange={setTypedPath} />
        </>
      )}
    </FormDialog>
  );
}
