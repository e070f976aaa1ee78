import { type ReactNode, useState } from 'react';
import { FormDialog } from '@/components/ui/form-dialog';
import type { DialogControls } from '@/components/workspace/dialogs';
import { changeScenario } from '@/components/workspace/sandbox-choice';

interface AdditionDialogProps extends DialogControls {
  title: string;
  /** Gives the scenario with the addition. What it throws is shown, and the form stays. */
  extend(): Promise<string>;
  children: ReactNode;
}

export function AdditionDialog({
  title,
  extend,
  onClose,
  children,
}: AdditionDialogProps): ReactNode {
  const [fault, setFault] = useState('');

  async function submit(): Promise<void> {
    try {
      changeScenario(await extend());
      onClose();
    } catch (error) {
      setFault((error as Error).message);
    }
  }

  return (
    <FormDialog title={title} submitLabel={title} staysOpen onSubmit={submit} onClose={onClose}>
      {children}
      {fault && (
        <p role="alert" className="text-danger">
          {fault}
        </p>
      )}
    </FormDialog>
  );
}
