import * as z from 'zod';
import { HOSTS, hostById } from '../../hosts/registry';
import type { Kind } from '../../model/declaration';
import { docsHref } from '../page';
import { childrenOf, type Source } from '../sources';
import { argumentsTable } from './arguments';
import * as comparison from './comparison';
import { conformanceOf } from './conformance';
import { fieldsTable, keysTable, settingsTable } from './fields';
import * as reference from './host';
import { table } from './markdown';
import { ownLimitsTable } from './own-limits';
import { rulesTable } from './rules';
import { compareSlips } from './slips';
import { toolsTable } from './tools';

type Generators<Subject> = Record<string, (subject: Subject, kind: Kind) => string>;

const OF_ONE_HOST: Generators<reference.DocumentedHost> = {
  facts: reference.factsTable,
  conformance: ({ host }) => conformanceOf(host),
  locations: reference.locationsTable,
  fields: ({ host }, kind) => fieldsTable(host, kind),
  'built-in-agents': reference.builtInAgentsTable,
  'built-in-skills': reference.builtInSkillList,
  'built-in-tools': reference.builtInToolsTable,
  settings: ({ host }) => settingsTable(host),
  tools: ({ host }) => toolsTable(host),
  arguments: ({ host }) => argumentsTable(host),
  models: reference.modelsReference,
  limits: ({ host }) => table(['Limit', 'Value'], reference.limitRows(host)),
  readings: reference.readingsTable,
  options: ({ host }) => keysTable(host.options),
  request: ({ host }) => keysTable(host.request),
};

const OF_ALL_HOSTS: Generators<reference.DocumentedHost[]> = {
  facts: comparison.compareFacts,
  locations: comparison.compareLocations,
  fields: comparison.compareFields,
  'built-ins': comparison.compareBuiltIns,
  tools: comparison.compareTools,
  models: comparison.compareModels,
  limits: comparison.compareLimits,
  slips: compareSlips,
};

function pageList(section: string, sources: readonly Source[]): string {
  return childrenOf(docsHref(section), sources)
    .map(({ href, title, description }) => `- [${title}](${href})\\\n  ${description}`)
    .join('\n');
}

/**
 * The Markdown for `{{ <table> <host> [kind] }}`, where the host may be `all`, or for
 * `{{ pages <section> }}` or `{{ rules <severity> }}`.
 */
export function generate(words: readonly string[], sources: readonly Source[]): string {
  const [name = '', subject = '', kindWord = 'agent'] = words;
  if (name === 'pages') return pageList(subject, sources);
  if (name === 'own-limits') return ownLimitsTable();
  if (name === 'rules') return rulesTable(subject);
  const kind = z.enum(['agent', 'skill']).parse(kindWord);
  const hosts = HOSTS.map((host) => reference.withPage(host, sources));
  const markdown =
    subject === 'all'
      ? OF_ALL_HOSTS[name]?.(hosts, kind)
      : OF_ONE_HOST[name]?.(reference.withPage(hostById(subject), sources), kind);
  if (markdown === undefined) throw new Error(`Nothing generates {{ ${words.join(' ')} }}.`);
  return markdown;
}
