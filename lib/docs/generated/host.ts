import type { Declaration, Kind } from '../../model/declaration';
import type { Host } from '../../model/host';
import { isFolder, type Location, patternOf } from '../../model/location';
import { accessOf } from '../../resolve/assessment';
import { describePowers } from '../../resolve/powers';
import { situationOf } from '../../resolve/situation';
import { formatNumber } from '../../util/wording';
import { docsHref } from '../page';
import type { Source } from '../sources';
import { code, codeList, sentenceCase, table, withEvidence } from './markdown';
import { describeTools } from './tools';

/** A host, with what its own page adds to its declaration. */
export interface DocumentedHost extends Pick<Source, 'facts' | 'options'> {
  host: Host;
}

export function withPage(host: Host, sources: readonly Source[]): DocumentedHost {
  const page = sources.find(({ href }) => href === docsHref('hosts', host.id));
  return { host, facts: page?.facts ?? {}, options: page?.options ?? {} };
}

/** The places that the host reads, strongest first. */
export function locationsOf({ host, options }: DocumentedHost, kind: Kind): Location[] {
  return host
    .configure(host.options.parse(options), new Map())
    .locations.filter((location) => location.kind === kind)
    .filter((location) => !isFolder(location) || location.off?.status !== 'skipped');
}

export function builtInsOf(page: DocumentedHost, kind: Kind): Declaration[] {
  return locationsOf(page, kind).flatMap((location) =>
    location.scope === 'built-in' && !isFolder(location) ? location.definitions : [],
  );
}

export function factsTable({ facts }: DocumentedHost): string {
  return table(['Topic', 'In short'], Object.entries(facts));
}

export function locationsTable(page: DocumentedHost, kind: Kind): string {
  const rows = locationsOf(page, kind).map((location, index) => [
    String(index + 1),
    location.label,
    withEvidence(isFolder(location) ? code(patternOf(location)) : 'No file', location.evidence),
  ]);
  return table(['Rank', 'Scope', 'Path'], rows);
}

export function builtInAgentsTable(page: DocumentedHost): string {
  const situation = situationOf(page.host.id, {}, new Map());
  const rows = builtInsOf(page, 'agent').map((agent) => [
    code(agent.name),
    agent.description,
    agent.model ? code(agent.model) : 'Inherited',
    sentenceCase(describePowers(accessOf(situation, agent).powers)),
  ]);
  return table(['Name', 'Purpose', 'Model', 'Powers'], rows);
}

/** The tools of each built-in that has a list of them. */
export function builtInToolsTable(page: DocumentedHost): string {
  const rows = builtInsOf(page, 'agent').flatMap(({ name, tools }) =>
    tools ? [[code(name), describeTools(page.host, tools)]] : [],
  );
  return table(['Name', 'Tools'], rows);
}

export function builtInSkillList(page: DocumentedHost): string {
  const names = builtInsOf(page, 'skill').map(({ name }) => name);
  const location = locationsOf(page, 'skill').find(({ scope }) => scope === 'built-in');
  if (!location) return 'There are no built-in skills.';
  return withEvidence(`Built-in skills: ${codeList(names)}.`, location.evidence);
}

export function modelsReference({ host: { models } }: DocumentedHost): string {
  const format = `A model is written as ${models.format}. Examples: ${codeList(models.examples)}.`;
  const rows = models.aliases.map(({ name, target, evidence }) => [
    code(name),
    withEvidence(target === name ? 'A current model of that family' : code(target), evidence),
  ]);
  return rows.length === 0 ? format : `${format}\n\n${table(['Alias', 'Stands for'], rows)}`;
}

export function limitRows({ limits }: Host): string[][] {
  return limits.map(({ label, value, evidence }) => [
    label,
    withEvidence(formatNumber(value), evidence),
  ]);
}

export function readingsTable({ host }: DocumentedHost): string {
  const rows = host.readingDifferences.map(({ documented, source }) => [documented, source]);
  return table(['The `documented` reading', 'The `source` reading'], rows);
}
