import type { Finding } from '@/lib/check/finding';

export function rulePath({ rule }: Finding): string {
  return `/docs/rules/${rule}/`;
}

export async function applyFix(_finding: Finding): Promise<void> {}
export async function turnRuleOff(_finding: Finding, _reach: 'file' | 'workspace'): Promise<void> {}
export function previewFixAll(_path?: string): void {}
export function convert(_path?: string, _hostId?: string): void {}
