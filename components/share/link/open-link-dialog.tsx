import { type FormEvent, type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { TextInput } from '@/components/ui/input';
import type { DialogControls } from '@/components/workspace/dialogs';
import { openSource } from '../arrival/arrive';
import { fragmentIn } from './pasted-link';

export function OpenLinkDialog({ onClose }: DialogControls): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState('');

  function submit(event: FormEvent): void {
    event.preventDefault();
    const fragment = fragmentIn(text);
    if (fragment === null) {
      setError('That is not a Rolecall link, which has “#v1.” after the address.');
      return;
    }
    onClose();
    void openSource(fragment);
  }

  return (
    <Dialog
      title="Open a link"
      description="A link from any copy of Rolecall opens here. Your own work stays as it is."
      onClose={onClose}
    >
      <form onSubmit={submit} className="flex items-start gap-2">
        <Field label="Link to open" error={error} className="flex-1">
          <TextInput value={text} onChange={(event) => setText(event.target.value)} />
        </Field>
        <Button type="submit" variant="primary" className="mt-5">
          Open
        </Button>
      </form>
    </Dialog>
  );
}
