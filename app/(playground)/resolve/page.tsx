import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ResolveView } from '@/components/resolve/resolve-view';

export const metadata: Metadata = { title: 'Resolve' };

export default function ResolvePage(): ReactNode {
  return <ResolveView />;
}
