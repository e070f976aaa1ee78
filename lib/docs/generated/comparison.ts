import type { Kind } from '../../model/declaration';
import { type FieldRole, specWithRole } from '../../model/field-spec';
import { isFolder, patternOf } from '../../model/location';
import { toolsFor } from '../../model/tool';
import { homeFor } from '../../resolve/near-miss';
import { builtInsOf, type DocumentedHost, limitRows, locationsOf } from './host';
import { code, codeList, hostLink, NONE, sentenceCase, table } from './markdown';

type Hosts = readonly DocumentedHost[];

const ROLE_LABELS: Record<FieldRole, string> = {
  name: 'Name',
  description: 'Description',
  prompt: 'Prompt, in place of the body',
  model: 'Model',
  reasoning: 'Reasoning level',
  tools: 'Allow only these tools',
  'denied-tools': 'Take these tools away',
  'unenforced-tools': 'Tool list that restricts nothing',
  base: 'Start from a built-in type',
  'tests-only': 'Write tests only',
  'permission-mode': 'Approval mode',
  memory: 'Notes between runs',
  'max-turns': 'Cap on turns',
  'manual-only': 'Hide from the model',
  'user-invocable': 'Hide from the `/` menu',
  'argument-hint': 'Hint for arguments',
  'when-to-use': 'More on when to use it',
  paths: 'Only for matching files',
  'fork-agent': 'Run in this sub-agent',
  'permission-rules': 'Permission rules',
  'permission-map': 'Rules by tool and pattern',
  'tool-switches': 'Switch single tools off',
  display: 'Colour',
  metadata: 'Your own data',
};

/** A column for each host, and a row for each topic on which some host has an answer. */
export function sideBySide<Topic extends string>(
  hosts: Hosts,
  heading: string,
  topics: readonly Topic[],
  answer: (page: DocumentedHost, topic: Topic) => string | undefined,
  label: (topic: Topic) => string = sentenceCase,
): string {
  const rows = [...new Set(topics)]
    .map((topic) => ({ topic, answers: hosts.map((page) => answer(page, topic) ?? NONE) }))
    .filter(({ answers }) => answers.some((text) => text !== NONE))
    .map(({ topic, answers }) => [label(topic), ...answers]);
  return table([heading, ...hosts.map(({ host }) => hostLink(host))], rows);
}

function rowPerHost(
  hosts: Hosts,
  headings: string[],
  cells: (page: DocumentedHost) => string[],
): string {
  return table(
    ['Host', ...headings],
    hosts.map((page) => [hostLink(page.host), ...cells(page)]),
  );
}

export function compareFacts(hosts: Hosts): string {
  const topics = hosts.flatMap(({ facts }) => Object.keys(facts));
  return sideBySide(hosts, 'Topic', topics, ({ facts }, topic) => facts[topic]);
}

export function compareLocations(hosts: Hosts, kind: Kind): string {
  return rowPerHost(hosts, ['Project path', 'Order, strongest first'], (page) => {
    const locations = locationsOf(page, kind);
    const project = homeFor(locations.filter(isFolder), kind, '');
    const order = locations
      .filter((one) => !isFolder(one) || !one.isRare)
      .map(({ label }) => label)
      .join(' › ');
    return [project ? code(patternOf(project)) : NONE, order];
  });
}

export function compareFields(hosts: Hosts, kind: Kind): string {
  const roles = Object.keys(ROLE_LABELS) as FieldRole[];
  function keyFor({ host }: DocumentedHost, role: FieldRole): string | undefined {
    const spec = specWithRole(host.fields[kind], role);
    return spec && `${code(spec.key)}${spec.required ? ' **required**' : ''}`;
  }
  return sideBySide(hosts, 'Purpose', roles, keyFor, (role) => ROLE_LABELS[role]);
}

export function compareTools(hosts: Hosts): string {
  const operations = hosts.flatMap(({ host }) =>
    host.tools.flatMap((tool) => tool.operation ?? []),
  );
  return sideBySide(
    hosts,
    'Operation',
    operations,
    ({ host }, operation) => codeList(toolsFor(host.tools, [operation])),
    (operation) => sentenceCase(operation.replace('-', ' ')),
  );
}

export function compareModels(hosts: Hosts): string {
  const headings = ['Written as', 'Aliases', 'An unusable value'];
  return rowPerHost(hosts, headings, ({ host: { models } }) => {
    const fault = models.faultOf('not a model');
    return [
      `${sentenceCase(models.format)}: ${codeList(models.examples.slice(0, 1))}`,
      codeList(models.aliases.map(({ name }) => name)),
      fault ? `${fault.text} [${fault.evidence}]` : NONE,
    ];
  });
}

export function compareBuiltIns(hosts: Hosts): string {
  return rowPerHost(hosts, ['Sub-agents', 'Skills'], (page) =>
    (['agent', 'skill'] as const).map((kind) =>
      codeList(builtInsOf(page, kind).map(({ name }) => name)),
    ),
  );
}

export function compareLimits(hosts: Hosts): string {
  const rows = hosts.flatMap(({ host }) => limitRows(host).map((row) => [hostLink(host), ...row]));
  return table(['Host', 'Limit', 'Value'], rows);
}
