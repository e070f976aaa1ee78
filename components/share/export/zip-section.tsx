import { Download, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useDraftStatus } from '@/components/drafts/status';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { InlineText } from '@/components/ui/inline-text';
import { PathGroups, PathList } from '@/components/ui/path-list';
import { Checkbox } from '@/components/ui/toggles';
import { downloadFiles } from '@/components/workspace/downloads';
import { useWorkspace } from '@/components/workspace/store';
import { withDownloaded } from '@/components/workspace/with-downloaded';
import { pathsOverUnseen, selectForExport } from '@/lib/export/selection';
import { loadMockProjects } from '@/lib/share/link/mocks';
import { HOME_FOLDER } from '@/lib/share/zip/layout';
import { counted } from '@/lib/util/wording';
import type { Files } from '@/lib/workspace/files';
import { sampleOf } from '@/lib/workspace/path-group';
import { isInHome } from '@/lib/workspace/paths';
import { Section } from './section';

function describeLayout(files: Files, wrapper: string): string {
  const inside = wrapper && `, inside \`${wrapper}\` as in the zip that you opened`;
  const hasHome = [...files.keys()].some(isInHome);
  const home = hasHome ? ` Files of the home folder are under \`${HOME_FOLDER}\`.` : '';
  return `${counted(files.size, 'file')}, at the paths in the tree${inside}.${home}`;
}

export function ZipSection(): ReactNode {
  const workspace = useWorkspace((page) => page);
  const name = useDraftStatus((status) => status.name);
  const [mockProjects, setMockProjects] = useState<ReadonlyMap<string, Files>>();
  const [withMocks, setWithMocks] = useState(false);
  const [onlyChanged, setOnlyChanged] = useState(false);
  useEffect(() => void withDownloaded(loadMockProjects, setMockProjects), []);

  const { origin } = workspace;
  const wrapper = origin?.zipWrapper ?? '';
  const selection = selectForExport(workspace, mockProjects ?? new Map(), {
    withMocks,
    onlyChanged,
  });
  const { files, leftOut, mockCount, unchangedCount } = selection;
  const overUnseen = pathsOverUnseen(files, origin);

  const details = (
    <>
      {mockCount > 0 && (
        <Checkbox checked={withMocks} onChange={setWithMocks}>
          Include the mock project ({counted(mockCount, 'file')})
        </Checkbox>
      )}
      {unchangedCount > 0 && (
        <Checkbox checked={onlyChanged} onChange={setOnlyChanged}>
          Only what has changed since the import
        </Checkbox>
      )}
      {overUnseen.length > 0 && (
        <Callout tone="warn" icon={TriangleAlert}>
          Unpacked over the original, it replaces {counted(overUnseen.length, 'file')} that the
          import did not take:
          <PathList {...sampleOf(overUnseen)} />
        </Callout>
      )}
      <PathGroups title="Left out" groups={leftOut} />
      {origin?.imports.map((record) => (
        <PathGroups
          key={record.name}
          title={`Not imported from ${record.name}`}
          groups={record.notTaken}
        />
      ))}
    </>
  );
  return (
    <Section
      title="A zip that unpacks into a project"
      action={
        <Button
          variant="primary"
          icon={Download}
          disabled={!mockProjects || files.size === 0}
          onClick={() => downloadFiles(name, files, wrapper)}
        >
          Download zip
        </Button>
      }
      below={details}
    >
      <InlineText text={describeLayout(files, wrapper)} />
    </Section>
  );
}
