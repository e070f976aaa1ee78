import { ChevronRight, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Dialog } from '@/components/ui/dialog';
import { InlineText } from '@/components/ui/inline-text';
import { stepHistory } from '@/components/workspace/actions';
import type { DialogControls } from '@/components/workspace/dialogs';
import { hostOf, useWorkspace } from '@/components/workspace/store';
import type { Group } from '@/lib/share/import/import';
import { counted, formatNumber } from '@/lib/workspace/wording';
import { FirstCheck } from './first-check';
import type { ImportOutcome } from './run-import';

const TAKEN: Record<ImportOutcome['taken'][number]['kind'], string> = {
  definition: 'Sub-agents and skills',
  supporting: 'Supporting files',
  instructions: 'Instruction files',
  manifest: 'Plugin manifests',
  config: "Rolecall's settings",
  source: "The project's other files",
};

const OMITTED: Record<ImportOutcome['omitted'][number]['kind'], string> = {
  outside: 'Refused: the path leaves the root',
  unreadable: 'Unreadable, damaged or encrypted',
  'other-tool': 'Not checked: for a tool that Rolecall does not model',
  source: TAKEN.source,
  settings: "Hosts' settings, and the rest of the home folder",
  secret: 'Secrets, such as `.env`',
  tooling: 'Version control and dependencies',
};

const PLACES: Record<ImportOutcome['destination'], string> = {
  new: 'a new workspace',
  project: "this workspace's project",
  home: "this workspace's home folder",
};

interface ReportDialogProps extends DialogControls {
  outcome: ImportOutcome;
  onTakeSources(): void;
}

export function ReportDialog({ outcome, onTakeSources, onClose }: ReportDialogProps): ReactNode {
  const { fileCount, destination, installed, replaced, taken, omitted } = outcome;
  const hostName = useWorkspace((session) => hostOf(session).name);
  const isEmpty = fileCount === 0;

  function undo(): void {
    stepHistory('undo');
    onClose();
  }

  const footer = (
    <>
      {omitted.some(({ kind }) => kind === 'source') && (
        <Button className="mr-auto" onClick={onTakeSources}>
          Take the other files too
        </Button>
      )}
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  const placed =
    installed > 0
      ? ` ${counted(installed, 'file')} lay in no host's folder, and went where it looks.`
      : '';

  return (
    <Dialog
      title={isEmpty ? 'No definitions found' : `Imported ${counted(fileCount, 'file')}`}
      description={
        isEmpty
          ? "Nothing there is in a host's folder or looks like a sub-agent or a skill. Your workspace is as it was."
          : `Into ${PLACES[destination]}, for ${hostName}.${placed}`
      }
      footer={footer}
      onClose={onClose}
    >
      <div className="flex flex-col gap-4">
        {replaced > 0 && (
          <Callout
            tone="warn"
            actions={
              <Button size="sm" icon={Undo2} onClick={undo}>
                Undo the import
              </Button>
            }
          >
            It replaced {counted(replaced, 'file')} with the same path.
          </Callout>
        )}
        {!isEmpty && <FirstCheck onOpen={onClose} />}
        <Groups title="Taken" groups={taken} labels={TAKEN} />
        <Groups title="Not taken" groups={omitted} labels={OMITTED} />
      </div>
    </Dialog>
  );
}

interface GroupsProps<Kind extends string> {
  title: string;
  groups: readonly Group<Kind>[];
  /** In the order in which the groups are shown. */
  labels: Record<Kind, string>;
}

function Groups<Kind extends string>({ title, groups, labels }: GroupsProps<Kind>): ReactNode {
  if (groups.length === 0) return null;
  const order = Object.keys(labels);
  const sorted = groups.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  return (
    <section aria-label={title}>
      <h3 className="eyebrow mb-1">{title}</h3>
      {sorted.map(({ kind, count, paths }) => (
        <details key={kind} open={kind === 'outside' || kind === 'unreadable'} className="group">
          <summary className="-mx-1.5 flex min-h-7 items-center gap-1.5 rounded-md px-1.5 hover:bg-hover">
            <ChevronRight className="text-faint group-open:rotate-90" />
            <span className="flex-1">
              <InlineText text={labels[kind]} />
            </span>
            <span className="text-muted tabular-nums">{formatNumber(count)}</span>
          </summary>
          <ul className="pb-2 pl-5.5 font-mono text-xs leading-5 wrap-anywhere text-muted">
            {paths.map((path) => (
              <li key={path}>{path}</li>
            ))}
            {count > paths.length && <li>and {formatNumber(count - paths.length)} more</li>}
          </ul>
        </details>
      ))}
    </section>
  );
}
