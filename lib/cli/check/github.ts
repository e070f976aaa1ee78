// Workflow commands, which GitHub Actions shows as annotations on a pull request.

import type { Severity } from '../../check/finding';
import { spelledOut } from '../../util/wording';
import type { Located } from './located';

const COMMANDS: Record<Severity, string> = { error: 'error', warning: 'warning', note: 'notice' };

function data(text: string): string {
  return spelledOut(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function property(value: string | number): string {
  return data(String(value)).replace(/[:,]/g, encodeURIComponent);
}

export function annotationOf(finding: Located): string {
  const { severity, repositoryPath, line, endLine, column, endColumn, rule, hosts } = finding;
  // GitHub takes columns only for an annotation on one line.
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = Object.entries({
    file: repositoryPath,
    line,
    endLine,
    ...columns,
    title: `${rule} (${hosts.join(', ')})`,
  });
  const list = properties.map(([key, value]) => `${key}=${property(value)}`).join(',');
  // Only ten of each kind become annotations. The log shows the rest by their message alone.
  const message = `${repositoryPath}:${line}:${column}: ${finding.message} ${finding.remedy}`;
  return `::${COMMANDS[severity]} ${list}::${data(message)}`;
}
