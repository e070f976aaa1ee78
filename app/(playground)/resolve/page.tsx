import type { Metadata } from 'next';
import type { ReactNode } from 'react';

export const metadata: Metadata = { title: 'Resolve' };

export default function ResolvePage(): ReactNode {
  return null;
}
