import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { Menu, MenuItem, MenuLabel } from '@/components/ui/menu';
import { applyChanges } from '@/components/workspace/actions';
import {
  hasBom,
  lineAndColumn,
  lineEndingsOf,
  shownText,
  withBom,
  withLineEnding,
} from '@/lib/assist/saved-text';
import { textFile } from '@/lib/workspace/files';
import { useCaret } from './surface/surface';

export function StatusBar({ path, text }: { path: string; text: string }): ReactNode {
  const offset = useCaret((caret) => caret.offset);
  const { line, column } = lineAndColumn(shownText(text), offset);
  const endings = lineEndingsOf(text);

  function rewrite(rewritten: string): void {
    if (rewritten !== text) applyChanges([{ path, content: textFile(rewritten) }]);
  }

  return (
    <div className="flex h-7 shrink-0 items-center gap-1 border-t pr-1.5 pl-3 text-xs whitespace-nowrap text-faint">
      <span className="tabular-nums">
        Ln {line}, Col {column}
      </span>
      <span className="min-w-0 flex-1 truncate pl-3">
        <span className="hidden md:group-has-[.monaco-editor]/editor:inline">
          <Kbd>Esc</Kbd> then <Kbd>Tab</Kbd> leaves the editor
        </span>
      </span>
      <ByteSetting
        label="Encoding"
        current={hasBom(text) ? 'UTF-8 with BOM' : 'UTF-8'}
        choices={{
          'UTF-8': () => rewrite(withBom(text, false)),
          'UTF-8 with BOM': () => rewrite(withBom(text, true)),
        }}
      />
      <ByteSetting
        label="Line endings"
        current={endings.length > 1 ? `Mixed ${endings.join(' and ')}` : (endings[0] ?? 'LF')}
        choices={{
          LF: () => rewrite(withLineEnding(text, 'LF')),
          CRLF: () => rewrite(withLineEnding(text, 'CRLF')),
        }}
      />
    </div>
  );
}

interface ByteSettingProps {
  label: string;
  current: string;
  /** By name. The first is the one that every host reads. */
  choices: Record<string, () => void>;
}

function ByteSetting({ label, current, choices }: ByteSettingProps): ReactNode {
  const isUsual = current === Object.keys(choices)[0];
  const trigger = (
    <Button variant="ghost" size="sm" aria-label={`${label}: ${current}`}>
      <span className={isUsual ? 'font-normal text-faint' : 'text-warn'}>{current}</span>
    </Button>
  );
  return (
    <Menu align="end" trigger={trigger}>
      <MenuLabel>{label}</MenuLabel>
      {Object.entries(choices).map(([name, choose]) => (
        <MenuItem key={name} hint={name === current && <Check />} onSelect={choose}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}
