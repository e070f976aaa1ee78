'use client';

import { CircleAlert, X } from 'lucide-react';
import * as Radix from 'radix-ui/toast';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { buttonClass } from './button-class';
import { InlineText } from './inline-text';

interface ToastOptions {
  action?: { label: string; run(): void };
  /** An error stays until it is dismissed. */
  tone?: 'error';
  /** A toast replaces an earlier one on the same topic, or with the same message. */
  topic?: string;
}

interface Toast extends ToastOptions {
  id: number;
  message: string;
}

const MOST_SHOWN = 3;
const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));
let lastId = 0;

/** Text in backticks is code. */
export function toast(message: string, options: ToastOptions = {}): void {
  useToasts.setState(({ toasts }) => {
    const added = { id: ++lastId, message, topic: message, ...options };
    const others = toasts.filter(
      (shown) => shown.message !== message && shown.topic !== added.topic,
    );
    return { toasts: [...others, added].slice(-MOST_SHOWN) };
  });
}

export function dismissToast(topic: string): void {
  const shown = useToasts.getState().toasts.find((other) => other.topic === topic);
  if (shown) dismiss(shown.id);
}

function dismiss(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) }));
}

export function Toaster(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  return (
    <Radix.Provider duration={8000}>
      {toasts.map(({ id, message, action, tone }) => (
        <Radix.Root
          key={id}
          duration={tone === 'error' ? Number.POSITIVE_INFINITY : undefined}
          onOpenChange={() => dismiss(id)}
          className="pointer-events-auto flex items-center gap-2 rounded-lg border border-line-strong bg-raised py-2 pr-2 pl-3 text-sm shadow-pop"
        >
          {tone === 'error' && <CircleAlert className="text-danger" />}
          <Radix.Description className="min-w-0 flex-1 wrap-anywhere">
            <InlineText text={message} />
          </Radix.Description>
          {action && (
            <Radix.Action
              altText={action.label}
              onClick={action.run}
              className={buttonClass({ size: 'sm' })}
            >
              {action.label}
            </Radix.Action>
          )}
          <Radix.Close
            aria-label="Dismiss"
            className={buttonClass({ variant: 'ghost', size: 'sm', square: true })}
          >
            <X />
          </Radix.Close>
        </Radix.Root>
      ))}
      <Radix.Viewport className="pointer-events-none fixed inset-x-3 bottom-14 z-50 mx-auto flex max-w-md flex-col gap-2 outline-none md:bottom-8" />
    </Radix.Provider>
  );
}
