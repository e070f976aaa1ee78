import { Download, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { CopyButton } from '@/components/ui/copy-button';
import { Dialog } from '@/components/ui/dialog';
import { download } from '@/components/ui/download';
import { Code, InlineText } from '@/components/ui/inline-text';
import { TextArea } from '@/components/ui/input';
import { Checkbox } from '@/components/ui/toggles';
import type { DialogControls } from '@/components/workspace/dialogs';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { useWorkspace } from '@/components/workspace/store';
import { withDownloaded } from '@/components/workspace/with-downloaded';
import { HOME_FOLDER } from '@/lib/share/archive/layout';
import { mockPathsIn } from '@/lib/share/link/mocks';
import { baseName, isInHome } from '@/lib/workspace/paths';
import { counted } from '@/lib/workspace/wording';
import { useDraftStatus } from '../session/status';
import { downloadFile, downloadFiles } from './downloads';

const PREVIEW_LENGTH = 20_000;

export function ExportDialog({ onClose }: DialogControls): ReactNode {
  const openPath = useWorkspace((session) => session.openPath);
  return (
    <Dialog title="Export" description="Every file keeps its exact bytes." onClose={onClose}>
      <div className="flex flex-col divide-y *:py-3 *:first:pt-0 *:last:pb-0">
        <ZipSection />
        {openPath !== null && (
          <Section
            title="The open file"
            action={
              <Button icon={Download} onClick={() => downloadFile(openPath)}>
                Download file
              </Button>
            }
          >
            <Code>{baseName(openPath)}</Code>
          </Section>
        )}
        <UploadSection />
      </div>
    </Dialog>
  );
}

interface SectionProps {
  title: string;
  action: ReactNode;
  /** Takes the full width, under the rest. */
  below?: ReactNode;
  children: ReactNode;
}

function Section({ title, action, below, children }: SectionProps): ReactNode {
  return (
    <section className="flex flex-wrap items-start gap-x-4 gap-y-2">
      <div className="min-w-48 flex-1">
        <h3 className="font-medium">{title}</h3>
        <p className="text-muted">{children}</p>
      </div>
      <div className="flex gap-2">{action}</div>
      {below && <div className="flex basis-full flex-col gap-2">{below}</div>}
    </section>
  );
}

function ZipSection(): ReactNode {
  const files = useWorkspace((session) => session.files);
  const name = useDraftStatus((status) => status.name);
  const [mockPaths, setMockPaths] = useState<ReadonlySet<string>>();
  const [withMocks, setWithMocks] = useState(false);
  useEffect(() => void withDownloaded(() => mockPathsIn(files), setMockPaths), [files]);

  // Unpacked into a real project, a mock `README.md` would replace the real one.
  const chosen = [...files].filter(([path]) => withMocks || !mockPaths?.has(path));

  const home = chosen.some(([path]) => isInHome(path))
    ? ` Files of the home folder are under \`${HOME_FOLDER}\`.`
    : '';
  return (
    <Section
      title="A zip that unpacks into a project"
      action={
        <Button
          variant="primary"
          icon={Download}
          disabled={!mockPaths}
          onClick={() => downloadFiles(name, new Map(chosen))}
        >
          Download zip
        </Button>
      }
      below={
        Boolean(mockPaths?.size) && (
          <Checkbox checked={withMocks} onChange={setWithMocks}>
            Include the mock project ({counted(mockPaths?.size ?? 0, 'file')})
          </Checkbox>
        )
      }
    >
      <InlineText text={`${counted(chosen.length, 'file')}, at the paths in the tree.${home}`} />
    </Section>
  );
}

function UploadSection(): ReactNode {
  const { data } = useEngineQuery('uploadScript');
  if (!data) return null;
  const { script, explanation, notText } = data;
  const isCut = script.length > PREVIEW_LENGTH;
  return (
    <Section
      title="Commands that upload each file"
      action={
        <>
          <CopyButton text={script}>Copy commands</CopyButton>
          <Button icon={Download} onClick={() => download('upload.sh', script)}>
            Script
          </Button>
        </>
      }
      below={
        <>
          <TextArea
            readOnly
            aria-label="Upload commands"
            rows={7}
            wrap="off"
            className="font-mono text-xs!"
            placeholder="No file is in a folder that this host reads."
            value={isCut ? 'Too long to show here. Copy or download them.' : script}
          />
          {notText.length > 0 && (
            <Callout tone="warn" icon={TriangleAlert}>
              The commands carry only text, so they leave out {counted(notText.length, 'file')}:{' '}
              <Code>{notText.slice(0, 10).join(', ')}</Code>
            </Callout>
          )}
        </>
      }
    >
      <InlineText text={explanation} />
    </Section>
  );
}
