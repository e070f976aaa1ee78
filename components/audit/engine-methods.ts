import type { PageAudit, PageChanges } from '@/lib/assist/audits';
import type { AuditRun } from '@/lib/audit/runs';
import type { Session } from '@/lib/session/session';
import type { FileChange } from '@/lib/workspace/files';

const loadAudits = (): Promise<typeof import('@/lib/assist/audits')> =>
  import('@/lib/assist/audits');

export async function audit(session: Session): Promise<PageAudit> {
  return (await loadAudits()).auditOfSession(session);
}

export async function auditChanges(
  session: Session,
  toEarlier: FileChange[],
): Promise<PageChanges> {
  return (await loadAudits()).changesOfSession(session, toEarlier);
}

export async function fileRuns(session: Session, path: string): Promise<AuditRun[]> {
  return (await loadAudits()).runsOfFile(session, path);
}
