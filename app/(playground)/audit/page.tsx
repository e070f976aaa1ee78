import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AuditView } from '@/components/audit/audit-view';

export const metadata: Metadata = { title: 'Audit' };

export default function AuditPage(): ReactNode {
  return <AuditView />;
}
