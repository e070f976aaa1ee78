import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { Spinner } from '@/components/ui/spinner';
import { Checkbox } from '@/components/ui/toggles';
import { usePaged } from '@/components/ui/use-paged';
import { applyChanges, markFromDisk } from '@/components/workspace/actions';
import type { DialogControls } from '@/components/workspace/dialogs';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { useWorkspace, workspaceStore } from '@/components/workspace/store';
import { counted } from '@/lib/util/wording';
import { ConversionDigest } from './conversion-digest';
import { ConversionReport } from './conversion-report';

interface ConvertDialogProps extends DialogControls {
  /** Null for the whole workspace. */
  path: string | null;
  /** The host that the file was written for, when that is not the current one. */
  ownerId: string | null;
}

export function ConvertDialog({
  path: firstPath,
  ownerId,
  onClose,
}: ConvertDialogProps): ReactNode {
  const { hosts, hostId, options, openPath } = useWorkspace((page) => page);
  const [path, setPath] = useState(firstPath);
  const [fromId, setFromId] = useState(ownerId ?? hostId);
  const [chosenId, setChosenId] = useState(hostId);
  const [removesOriginals, setRemovesOriginals] = useState(false);
  // The choice holds for one source and one target, so it is not carried to another.
  const [forcedPair, setForcedPair] = useState('');
  const choices = hosts.map(({ id, name }) => ({ value: id, label: name }));
  const targets = choices.filter(({ value }) => value !== fromId);
  const target = targets.find(({ value }) => value === chosenId) ?? targets[0];
  const toId = target?.value ?? '';
  const pair = `${fromId} ${toId}`;
  const anyway = forcedPair === pair;

  const query = useEngineQuery('conversions', {
    fromId,
    fromOptions: options[fromId] ?? {},
    toId,
    path,
    anyway,
  });
  const conversions = query.isLoading ? undefined : query.data;
  const converted = conversions?.filter((conversion) => conversion.ok) ?? [];
  const forcible = conversions?.filter((one) => !one.ok && one.wouldGain).length ?? 0;
  const [shown, more] = usePaged(conversions ?? []);

  function apply(): void {
    if (!query.isCurrent()) return;
    onClose();
    const changes = converted.flatMap((one) => [
      ...(removesOriginals ? one.removals : []),
      ...one.changes,
    ]);
    const { fromDisk } = workspaceStore.getState();
    const copies = converted.flatMap((one) => (fromDisk.has(one.path) ? one.changes : []));
    markFromDisk(copies.map((copy) => copy.path));
    applyChanges(changes, {
      message: `Converted ${counted(converted.length, 'definition')} for ${target?.label}.`,
      open: (converted.find((one) => one.path === openPath) ?? converted[0])?.targetPath,
      hostId: toId,
    });
  }

  const footer = (
    <>
      <Checkbox className="mr-auto" checked={removesOriginals} onChange={setRemovesOriginals}>
        Remove the originals
      </Checkbox>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={converted.length === 0} onClick={apply}>
        Convert {converted.length > 1 && counted(converted.length, 'definition')}
      </Button>
    </>
  );
  const reaches = [
    { value: 'file', label: 'This file', disabled: firstPath === null },
    { value: 'all', label: 'The whole workspace' },
  ];

  return (
    <Dialog
      title="Convert to another host"
      description="Unless you choose so, the result never gains the power to write or to run commands."
      size="lg"
      footer={footer}
      onClose={onClose}
    >
      <div className="flex flex-col gap-3">
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          <Field label="From">
            <Select value={fromId} options={choices} onChange={setFromId} />
          </Field>
          <Field label="To">
            <Select value={toId} options={targets} onChange={setChosenId} />
          </Field>
          <Field label="What" className="max-sm:col-span-2">
            <Select
              value={path === null ? 'all' : 'file'}
              options={reaches}
              onChange={(access) => setPath(access === 'all' ? null : firstPath)}
            />
          </Field>
        </div>
        {query.error && (
          <Callout tone="danger" role="alert">
            {query.error.message}
          </Callout>
        )}
        {(anyway || forcible > 0) && (
          <Callout tone="warn">
            <Checkbox checked={anyway} onChange={(isOn) => setForcedPair(isOn ? pair : '')}>
              Convert anyway where {target?.label} cannot keep a restriction. Those definitions gain
              power.
            </Checkbox>
          </Callout>
        )}
        {query.isLoading && <Spinner label="Converting" />}
        {conversions?.length === 0 && (
          <Callout>
            Nothing here is in that host’s folders. Choose the host that it was written for under
            From.
          </Callout>
        )}
        {conversions && conversions.length > 1 && <ConversionDigest conversions={conversions} />}
        {shown.map((one) => (
          <ConversionReport key={one.path} conversion={one} startsOpen={shown.length === 1} />
        ))}
        {more}
      </div>
    </Dialog>
  );
}
