import { type ComponentProps, type ReactNode, useId } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';

interface FormDialogProps extends Omit<ComponentProps<typeof Dialog>, 'footer'> {
  submitLabel: string;
  canSubmit?: boolean;
  /** For a submission that can fail, and so closes the dialog itself. */
  staysOpen?: boolean;
  onSubmit(): void;
}

/** A dialog whose fields Enter submits. */
export function FormDialog({
  submitLabel,
  canSubmit = true,
  staysOpen = false,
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
          if (!staysOpen) dialog.onClose();
          onSubmit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
