import { type ComponentProps, type ReactNode, useId } from 'react';
import { TextInput } from '../input';

const MOST_SUGGESTIONS = 50;

interface NameInputProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  value: string;
  suggestions?: readonly string[];
  onChange(value: string): void;
  onEnter?(): void;
}

/** Takes any text, and offers the known names that hold what is typed. */
export function NameInput({
  value,
  suggestions = [],
  onChange,
  onEnter,
  ...rest
}: NameInputProps): ReactNode {
  const listId = useId();
  const typed = value.toLowerCase();
  const offered = suggestions.filter((name) => name.toLowerCase().includes(typed));
  return (
    <>
      <TextInput
        value={value}
        list={suggestions.length > 0 ? listId : undefined}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !onEnter) return;
          event.preventDefault();
          onEnter();
        }}
        {...rest}
      />
      <datalist id={listId}>
        {offered.slice(0, MOST_SUGGESTIONS).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
