import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { EditorView } from '@/components/editor/editor-view';
import { fileGroups } from '@/lib/assist/file-groups';
import { fileReport, workspaceProblems } from '@/lib/assist/reports';
import { starterFor } from '@/lib/assist/starter';
import { HOSTS } from '@/lib/hosts/registry';
import { situationOf } from '@/lib/resolve/situation';
import { sessionOf } from '@/lib/session/session';
import { textFiles } from '@/lib/workspace/files';

export const metadata: Metadata = {
  title: 'Editor',
  description: 'See whether a sub-agent or skill file loads, and as what, while you type it.',
};

export default function EditorPage(): ReactNode {
  const [host] = HOSTS;
  const starter = starterFor(host);
  const session = sessionOf(situationOf(host.id, {}, textFiles(starter)));
  const first = {
    report: fileReport(session, Object.keys(starter)[0] ?? ''),
    groups: fileGroups(session),
    problems: workspaceProblems(session),
  };
  return <EditorView first={first} />;
}
