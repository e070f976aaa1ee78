import type { Evidence } from '../../model/evidence';
import type { Host } from '../../model/host';
import { docsHref } from '../page';

export const NONE = '–';

export function code(text: string): string {
  return `\`${text}\``;
}

export function codeList(names: readonly string[]): string {
  return names.map(code).join(', ') || NONE;
}

export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The manual marks only what the host's own documentation does not state. */
export function withEvidence(text: string, evidence: Evidence): string {
  return evidence === 'documented' ? text : `${text} [${evidence}]`;
}

export function hostLink({ id, name }: Host): string {
  return `[${name}](${docsHref('hosts', id)})`;
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headings, headings.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}
