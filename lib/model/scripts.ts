// The files that are programs.

import type { VisibleFile } from '../workspace/links';
import { extensionOf } from '../workspace/paths';
import { versionOf } from '../workspace/version';
import type { Autorun } from './autorun';
import type { Evidence } from './evidence';
import { FIRST_LINE } from './settings-reader';

export const SCRIPT_EXTENSIONS =
  'sh bash zsh fish ps1 bat cmd py js mjs cjs ts mts cts rb pl php lua applescript'.split(' ');

export function hasScriptName(path: string): boolean {
  return SCRIPT_EXTENSIONS.includes(extensionOf(path).slice(1).toLowerCase());
}

export function isScript({ path, content }: Pick<VisibleFile, 'path' | 'content'>): boolean {
  if (hasScriptName(path)) return true;
  if (content.type === 'text') return content.text.startsWith('#!');
  return /(^|\/)(bin|scripts)\/[^/.]+(\.exe)?$/.test(path);
}

/** A file that is not text has no text to show, and is compared by its bytes. */
export function scriptAt(
  { path, content }: Pick<VisibleFile, 'path' | 'content'>,
  when: string,
  evidence: Evidence,
): Autorun {
  const text = content.type === 'text' ? content.text : '';
  const unshown = content.type === 'bytes' ? versionOf(content) : undefined;
  const whyUnread = content.type === 'unread' ? content.reason : undefined;
  return {
    how: 'script',
    text,
    when,
    evidence,
    unshown,
    whyUnread,
    origin: { path, range: FIRST_LINE },
  };
}
