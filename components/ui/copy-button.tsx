'use client';

import { Check, CircleAlert, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, type ButtonProps } from './button';

const OUTCOMES = {
  copied: { icon: Check, label: 'Copied' },
  failed: { icon: CircleAlert, label: 'Could not copy' },
};

interface CopyButtonProps extends Omit<ButtonProps, 'onClick' | 'icon'> {
  text: string | (() => string);
}

export function CopyButton({ text, children = 'Copy', ...rest }: CopyButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | null>(null);

  useEffect(() => {
    if (outcome === null) return;
    const timer = setTimeout(() => setOutcome(null), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(typeof text === 'string' ? text : text());
      setOutcome('copied');
    } catch {
      setOutcome('failed');
    }
  }

  const shown = outcome ? OUTCOMES[outcome] : { icon: Copy, label: children };
  return (
    <Button icon={shown.icon} onClick={copy} aria-live="polite" {...rest}>
      {shown.label}
    </Button>
  );
}
