import { clsx } from 'clsx';
import { cloneElement, type HTMLAttributes, type ReactElement, type ReactNode, useId } from 'react';

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  /** Takes the hint's place. */
  error?: ReactNode;
  className?: string;
  /** One `TextInput`, `TextArea` or `Select`. */
  children: ReactElement<HTMLAttributes<HTMLElement>>;
}

export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const note = error || hint;
  const noteId = note ? `${id}-note` : undefined;
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <label htmlFor={id} className="text-xs font-medium text-muted">
        {label}
      </label>
      {cloneElement(children, { id, 'aria-describedby': noteId, 'aria-invalid': Boolean(error) })}
      {note && (
        <p
          id={noteId}
          role={error ? 'alert' : undefined}
          className={clsx('text-xs wrap-anywhere', error ? 'text-danger' : 'text-faint')}
        >
          {note}
        </p>
      )}
    </div>
  );
}
