import { CircleAlert, Download, KeyRound, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDraftStatus } from '@/components/drafts/status';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { CopyButton } from '@/components/ui/copy-button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Code } from '@/components/ui/inline-text';
import { TextInput } from '@/components/ui/input';
import { Spinner } from '@/components/ui/spinner';
import { useAuditChoice, useToEarlier } from '@/components/workspace/audit-choice';
import type { DialogControls } from '@/components/workspace/dialogs';
import { downloadCase } from '@/components/workspace/downloads';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { useView } from '@/components/workspace/navigation';
import { hostOf, useWorkspace, workspaceOf } from '@/components/workspace/store';
import { bugReport } from '@/lib/share/link/bug-report';
import { LINK_CAPACITY } from '@/lib/share/link/link-error';
import { type Prepared, withOnly } from '@/lib/share/link/prepared';
import { PUBLIC_URL, withBasePath } from '@/lib/site';
import { counted, formatNumber } from '@/lib/util/wording';
import { Contents } from './contents';

/** Discord's limit on a message, the lowest among the common chat tools. */
const CHAT_LENGTH = 2000;
/** Chromium opens no longer address. */
const ADDRESS_LENGTH = 2 ** 21;
const MOST_CREDENTIALS_LISTED = 4;

function urlOf(link: string): string {
  return PUBLIC_URL ? `${PUBLIC_URL}${link}` : `${location.origin}${withBasePath(link)}`;
}

export function ShareDialog({ onClose }: DialogControls): ReactNode {
  const page = useWorkspace((whole) => whole);
  const name = useDraftStatus((status) => status.name);
  const view = useView();
  const [choices, setChoices] = useState<ReadonlyMap<string, boolean>>(new Map());
  const workspace = workspaceOf(page);
  const { files: _files, fromDisk, ...settings } = workspace;
  const tab = useAuditChoice((choice) => choice.tab);
  const toEarlier = useToEarlier();
  const audit =
    view === 'audit' ? { tab, toEarlier: tab === 'changes' ? toEarlier : [] } : undefined;
  const request = { settings, view, audit, fromDisk: [...fromDisk], choices: [...choices] };
  const { data: prepared, isLoading, error } = useEngineQuery('shareLink', request);

  const url = prepared?.link ? urlOf(prepared.link) : '';
  const hostName = hostOf(page).name;
  // While a newer link is being made, the old one may hold a file that was just unticked.
  const canCopy = url !== '' && !isLoading;
  const footer = prepared && (
    <>
      <Button
        icon={Download}
        className="max-sm:flex-1 sm:mr-auto"
        disabled={isLoading}
        onClick={() => downloadCase(name, withOnly(workspace, prepared.items), view)}
      >
        Download zip
      </Button>
      <CopyButton
        className="max-sm:flex-1"
        disabled={!canCopy}
        text={() => bugReport(url, hostName, prepared.items)}
      >
        Copy as Markdown
      </CopyButton>
      <CopyButton variant="primary" className="max-sm:w-full" disabled={!canCopy} text={url}>
        Copy link
      </CopyButton>
    </>
  );

  return (
    <Dialog
      title="Share"
      description="The link itself holds the case, so no server sees it. Anyone who has it can read it."
      footer={footer}
      onClose={onClose}
    >
      {error && (
        <Callout role="alert" tone="danger" icon={CircleAlert}>
          The link could not be made. {error.message}
        </Callout>
      )}
      {!prepared && !error && <Spinner label="Making the link" />}
      {prepared && (
        <div className="flex flex-col gap-3">
          <Field label="Link" hint={url && hintFor(url)}>
            <TextInput
              readOnly
              autoFocus
              className="font-mono"
              value={canCopy ? url : ''}
              placeholder={url ? '' : 'Too large for a link'}
              onFocus={({ target }) => target.setSelectionRange(0, url.length, 'backward')}
            />
          </Field>
          <LengthWarning length={url.length} />
          <Credentials found={prepared.credentials} />
          <Contents
            prepared={prepared}
            choices={choices}
            onChoose={(chosen) => setChoices(new Map([...choices, ...chosen]))}
          />
        </div>
      )}
    </Dialog>
  );
}

function hintFor(url: string): string {
  const length = `${counted(url.length, 'character')}.`;
  const isLocal = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(url);
  return isLocal
    ? `${length} It points to your own machine; others can paste it into any copy of Rolecall.`
    : length;
}

function LengthWarning({ length }: { length: number }): ReactNode {
  if (length > 0 && length <= CHAT_LENGTH) return null;
  let problem = `This link is too long for some chat tools, which cut it off after ${formatNumber(CHAT_LENGTH)} characters.`;
  if (length > ADDRESS_LENGTH) {
    problem = 'This link is too long for an address bar. It opens only when pasted into Rolecall.';
  } else if (length === 0) {
    problem = `This is too large for a link, which holds at most ${LINK_CAPACITY}.`;
  }
  return (
    <Callout role="status" tone="warn" icon={TriangleAlert}>
      {problem} Untick some files, or send the zip, which holds the same case.
    </Callout>
  );
}

function Credentials({ found }: { found: Prepared['credentials'] }): ReactNode {
  if (found.length === 0) return null;
  const more = found.length - MOST_CREDENTIALS_LISTED;
  return (
    <Callout role="alert" tone="danger" icon={KeyRound}>
      <p className="font-medium">Some text looks like a credential. Check it before you copy.</p>
      <ul className="mt-1">
        {found.slice(0, MOST_CREDENTIALS_LISTED).map(({ where, line, kind, excerpt }) => (
          <li key={`${where}:${line}`} className="wrap-anywhere">
            Line {line} of {where}: {kind}, <Code>{excerpt}</Code>
          </li>
        ))}
        {more > 0 && <li>And {more} more.</li>}
      </ul>
    </Callout>
  );
}
