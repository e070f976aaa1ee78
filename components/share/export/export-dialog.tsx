import { Download, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { CopyButton } from '@/components/ui/copy-button';
import { Dialog } from '@/components/ui/dialog';
import { download } from '@/components/ui/download';
import { Code, InlineText } from '@/components/ui/inline-text';
import { TextArea } from '@/components/ui/input';
import type { DialogControls } from '@/components/workspace/dialogs';
import { downloadFile } from '@/components/workspace/downloads';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { useWorkspace } from '@/components/workspace/store';
import { counted } from '@/lib/util/wording';
import { baseName } from '@/lib/workspace/paths';
import { Section } from './section';
import { ZipSection } from './zip-section';

const PREVIEW_LENGTH = 20_000;

export function ExportDialog({ onClose }: DialogControls): ReactNode {
  const openPath = useWorkspace((page) => page.openPath);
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
