import { clsx } from 'clsx';
import { CircleAlert, Download, Lightbulb, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Notice, useDraftStatus } from '@/components/drafts/status';
import { useLaunchKey } from '@/components/project/launch-key';
import { TONE_FILL, TONE_TEXT } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { IconButton } from '@/components/ui/icon-button';
import { InlineText } from '@/components/ui/inline-text';
import { downloadCase } from '@/components/workspace/downloads';
import { workspaceOf, workspaceStore } from '@/components/workspace/store';
import { withDownloaded } from '@/components/workspace/with-downloaded';
import { isProjectDraft } from '@/lib/project/draft-id';

function dismiss(): void {
  useDraftStatus.setState({ notice: null });
}

function downloadWork(): void {
  void downloadCase(useDraftStatus.getState().name, workspaceOf(workspaceStore.getState()));
}

function keepCopy(): void {
  void withDownloaded(
    () => import('@/components/drafts/open-draft'),
    ({ openDraft }) => openDraft.save(),
  );
}

export function Banners(): ReactNode {
  const failure = useDraftStatus((status) => status.failure);
  const notice = useDraftStatus((status) => status.notice);
  const isDeleted = useDraftStatus((status) => status.isDeleted);
  const isProject = useDraftStatus(({ id }) => isProjectDraft(id));
  const hasKey = useLaunchKey(({ key }) => key !== null);
  return (
    <>
      {isDeleted && (
        <Banner
          tone="warn"
          title="Another tab deleted this workspace"
          text="It is no longer saved. If you change it, it goes on as a copy."
        >
          <Button size="sm" onClick={keepCopy}>
            Keep a copy
          </Button>
        </Banner>
      )}
      {isProject && !hasKey && (
        <Banner
          tone="warn"
          title="This tab cannot save to disk"
          text="It has no key, so your edits stay in this browser. Open the address that `rolecall serve` printed, or save in a tab that did."
        />
      )}
      {failure !== null && (
        <Banner
          tone="danger"
          title="Your work is not being saved"
          text={`${failure} Download it before you close this tab.`}
        >
          <Button size="sm" icon={Download} onClick={downloadWork}>
            Download
          </Button>
        </Banner>
      )}
      {notice && (
        <Banner {...notice}>
          {notice.retry && (
            <Button size="sm" onClick={notice.retry}>
              Try again
            </Button>
          )}
          <IconButton size="sm" icon={X} label="Dismiss" onClick={dismiss} />
        </Banner>
      )}
    </>
  );
}

function Banner({ tone, title, text, children }: Notice & { children?: ReactNode }): ReactNode {
  const isFault = tone !== 'accent';
  const Icon = isFault ? CircleAlert : Lightbulb;
  return (
    <section
      aria-label={title}
      className={clsx('flex gap-2 border-b px-3 py-1.5', TONE_FILL[tone])}
    >
      <Icon className={clsx('mt-1', TONE_TEXT[tone])} />
      <p role={isFault ? 'alert' : 'status'} className="min-w-0 flex-1 py-0.5 wrap-anywhere">
        <strong className="mr-2 font-semibold max-sm:block">{title}</strong>{' '}
        <InlineText text={text} />
      </p>
      {children}
    </section>
  );
}
