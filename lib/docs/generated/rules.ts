import { RULES } from '../../check/rules';
import { docsHref } from '../page';
import { code, table } from './markdown';

export const SORTED_RULES = RULES.toSorted((left, right) => left.id.localeCompare(right.id));

export function rulesTable(severity: string): string {
  const rows = SORTED_RULES.filter((rule) => rule.severity === severity).map(({ id, title }) => [
    `[${code(id)}](${docsHref('rules', id)})`,
    title,
  ]);
  return table(['Rule', 'Finds'], rows);
}
