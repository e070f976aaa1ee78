'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/toggles';

interface HostPickerProps {
  hosts: readonly { id: string; name: string }[];
}

/** The choice lives in the address too, so that a comparison can be linked to. */
function useChosen(all: readonly string[]): [string[], (ids: readonly string[]) => void] {
  const [written, setWritten] = useState<string | null>(null);
  useEffect(() => setWritten(new URLSearchParams(location.search).get('hosts')), []);

  function choose(ids: readonly string[]): void {
    const list = ids.length === all.length ? null : ids.join(',');
    const query = list === null ? '' : `?hosts=${list}`;
    history.replaceState(null, '', `${location.pathname}${query}${location.hash}`);
    setWritten(list);
  }
  return [all.filter((id) => written?.split(',').includes(id) ?? true), choose];
}

/** Shows the rows and columns of the chosen hosts alone, in every table of the page. */
export function HostPicker({ hosts }: HostPickerProps): ReactNode {
  const all = hosts.map(({ id }) => id);
  const [chosen, choose] = useChosen(all);

  useEffect(() => {
    for (const part of document.querySelectorAll<HTMLElement>('[data-host]'))
      part.hidden = !chosen.includes(part.dataset.host ?? '');
  }, [chosen]);

  const isAll = chosen.length === all.length;
  return (
    <fieldset className="top-12 z-10 mt-5 flex flex-wrap items-center gap-x-4 gap-y-1 rounded-lg border bg-canvas px-3 py-2 noscript:hidden lg:sticky">
      <legend className="sr-only">Hosts to compare</legend>
      {hosts.map(({ id, name }) => (
        <Checkbox
          key={id}
          checked={chosen.includes(id)}
          onChange={(isOn) =>
            choose(all.filter((one) => (one === id ? isOn : chosen.includes(one))))
          }
        >
          {name}
        </Checkbox>
      ))}
      <Button
        size="sm"
        variant="ghost"
        className="ml-auto"
        onClick={() => choose(isAll ? [] : all)}
      >
        {isAll ? 'Clear' : 'Show all'}
      </Button>
    </fieldset>
  );
}
