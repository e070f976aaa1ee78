import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { InlineText } from '@/components/ui/inline-text';
import { TextInput } from '@/components/ui/input';

interface PathFieldProps {
  value: string;
  fault: string | null;
  hint?: string;
  onChange(path: string): void;
}

const USUAL_HINT = 'From the project root, or from `~/` for the home folder.';

export function PathField({
  value,
  fault,
  hint = USUAL_HINT,
  onChange,
}: PathFieldProps): ReactNode {
  return (
    <Field
      label="Path"
      hint={<InlineText text={hint} />}
      error={value && fault && <InlineText text={fault} />}
    >
      <TextInput
        className="font-mono"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}
