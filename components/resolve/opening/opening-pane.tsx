import type { ReactNode } from 'react';
import { CopyButton } from '@/components/ui/copy-button';
import { OtherReadingLabel } from '@/components/ui/other-reading-label';
import { Reason } from '@/components/ui/reason';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import type { HostOutput } from '@/lib/model/outputs';
import type { ListName } from '@/lib/resolve/explain/opening';
import { Waiting } from '../parts';
import { useSteps } from '../view-state';
import { Card, Excerpt } from './card';
import { Instructions } from './instructions';
import { NameList } from './name-list';
import { TokenBar } from './token-bar';

export function OpeningPane(): ReactNode {
  const { data, error } = useEngineQuery('openings', useSteps());
  if (!data) return <Waiting error={error} />;
  const { opening, other } = data;

  function listCard(name: ListName, title: string): ReactNode {
    const list = opening[name];
    const otherList = other?.lists[name];
    const prefix = name === 'menu' ? '/' : '';
    return (
      <Card title={title} note={list.items.length}>
        <NameList list={list} prefix={prefix} />
        {otherList && (
          <div className="border-t border-info/30">
            <p className="bg-info-soft px-3 py-1">
              <OtherReadingLabel reading={other.reading} />
            </p>
            <NameList list={otherList} prefix={prefix} />
          </div>
        )}
      </Card>
    );
  }

  return (
    <div className="@container">
      <div className="mx-auto grid max-w-6xl grid-cols-1 gap-6 p-4 @3xl:grid-cols-2">
        <div className="flex flex-col gap-3">
          <h2 className="eyebrow">What you see</h2>
          {listCard('menu', 'The / menu')}
          {opening.outputs.map((output) => (
            <OutputCard key={output.title} {...output} />
          ))}
        </div>
        <div className="flex flex-col gap-3">
          <h2 className="eyebrow">What the main agent starts with</h2>
          <TokenBar shares={opening.shares} />
          <Instructions files={opening.instructions} />
          {listCard('agents', 'Sub-agents listed')}
          {listCard('skills', 'Skills listed')}
        </div>
      </div>
    </div>
  );
}

function OutputCard({ title, about, text }: HostOutput): ReactNode {
  return (
    <Card title={title} note={<CopyButton variant="ghost" size="sm" text={text} />}>
      <div className="flex flex-col gap-2 p-3">
        <Reason why={about} />
        <Excerpt text={text} />
      </div>
    </Card>
  );
}
