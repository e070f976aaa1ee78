import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import type { DialogControls } from '@/components/workspace/dialogs';
import { choose } from '../choice';

interface FormDialogProps extends DialogControls {
  title: string;
  /** Gives the scenario with the addition. What it throws is shown, and the form stays. */
  extend(): Promise<string>;
  children: ReactNode;
}

export function FormDialog({ title, extend, onClose, children }: FormDialogProps): ReactNode {
  const id = useId();
  const [fault, setFault] = useState('');

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    try {
      choose({ yaml: await extend() });
      onClose();
    } catch (error) {
      setFault((error as Error).message);
    }
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form={id}>
        {title}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      <form id={id} className="flex flex-col gap-4" onSubmit={submit}>
        {children}
        {fault && (
          <p role="alert" className="text-danger">
            {fault}
          </p>
        )}
      </form>
    </Dialog>
  );
}
