import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SandboxView } from '@/components/sandbox/sandbox-view';

export const metadata: Metadata = { title: 'Sandbox' };

export default function SandboxPage(): ReactNode {
  return <SandboxView />;
}
