import { FilePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { NEW_COMMANDS } from '@/components/workspace/file-commands';
import { useWorkspace } from '@/components/workspace/store';
import type { FileReport, Marker } from '@/lib/assist/reports';
import { FileBar } from './file-bar';
import { BinaryContent, LinkContent } from './other-content';
import { PasteOffer } from './paste-offer';
import { StatusBar } from './status-bar';
import { TextEditor } from './surface/text-editor';

const NO_MARKERS: Marker[] = [];

interface FilePaneProps {
  /** May still be the report on the file that was open before. */
  report: FileReport | undefined;
  isEngineReady: boolean;
}

export function FilePane({ report, isEngineReady }: FilePaneProps): ReactNode {
  const path = useWorkspace((page) => page.openPath);
  const file = useWorkspace(({ files }) => files.get(path ?? ''));
  const current = report?.path === path ? report : undefined;
  return (
    <section aria-label="Open file" className="group/editor flex h-full flex-col">
      {path !== null && (
        <FileBar path={path} isText={file?.type === 'text'} isDefinition={Boolean(report?.load)} />
      )}
      <PasteOffer />
      <div data-surface className="min-h-0 flex-1">
        {file?.type === 'text' && (
          <TextEditor markers={current?.markers ?? NO_MARKERS} isEngineReady={isEngineReady} />
        )}
        {file?.type === 'bytes' && <BinaryContent file={file} />}
        {file?.type === 'link' && (
          <LinkContent file={file} leadsTo={current?.load?.definition.filePath ?? null} />
        )}
        {!file && <NoFiles />}
      </div>
      {path !== null && file?.type === 'text' && <StatusBar path={path} text={file.text} />}
    </section>
  );
}

function NoFiles(): ReactNode {
  const actions = NEW_COMMANDS.map(({ title, icon, run }, index) => (
    <Button key={title} icon={icon} variant={index === 0 ? 'primary' : 'secondary'} onClick={run}>
      {title}
    </Button>
  ));
  return (
    <EmptyState icon={FilePlus} title="This workspace is empty" actions={actions}>
      Start from a template, paste a definition, or drop a project’s folder here.
    </EmptyState>
  );
}
