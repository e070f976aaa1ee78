import type { Metadata } from 'next';
import type { ReactNode } from 'react';

export const metadata: Metadata = { title: 'Editor' };

export default function EditorPage(): ReactNode {
  return null;
}
