import { type ComponentProps, type ReactNode, useId } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';

interface FormDialogProps extends Omit<ComponentProps<typeof Dialog>, 'footer'> {
  submitLabel: string;
  canSubmit: boolean;
  onSubmit(): void;
}

/** A dialog whose fields Enter submits. It closes once submitted. */
export function FormDialog({
  submitLabel,
  canSubmit,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  const id = useId();
  const footer = (
    <>
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button type="submit" form={id} variant="primary" disabled={!canSubmit}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog footer={footer} {...dialog}>
      <form
        id={id}
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          dialog.onClose();
          onSubmit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
