// Generators of definitions for property tests.
import fc from 'fast-check';
import { Sample } from '@/lib/check/examples/sample';
import { HOSTS } from '@/lib/hosts/registry';
import { resolve, underOtherReading } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { spawn } from '@/lib/resolve/spawn';
import { textFiles } from '@/lib/workspace/files';

export const anyHost = fc.constantFrom(
  ...HOSTS.map((host) => Object.assign(host, { [fc.toStringMethod]: () => host.id })),
);
export const anyKind = fc.constantFrom('agent', 'skill');

export function situationWith(host, texts, options = {}) {
  return situationOf(host.id, options, textFiles(texts));
}

export function pathOn(host, kind, name?) {
  return new Sample(host).path(kind, name);
}

/** What a call gets under each reading, asking for the most that it can. */
export function widestSpawns(situation, agent) {
  const resolution = resolve(situation);
  const request = { ...situation.host.widestCall?.request, agent };
  return [resolution, underOtherReading(resolution)]
    .filter(Boolean)
    .map((each) => spawn(each, request));
}

const FRAGMENTS = [
  ...['---', '---\n', '\n---\n', '----\n', '...\n', '---js\n', '```\n', '<!-- x -->\n'],
  ...['\n', '\n', '\r\n', '\r', '\uFEFF', '\u200B', '\u00A0', '\0', '\t', '  ', ' ', '😀', '名'],
  ...[
    'name: ',
    'description: ',
    'tools: ',
    'tools:',
    'model: ',
    'base: ',
    'metadata:\n  ',
    'neox:\n  ',
  ],
  ...['disallowedTools: ', 'allowed-tools: ', 'user-invocable: ', 'memory: ', 'allowedTools: '],
  ...[
    '__proto__: ',
    'constructor',
    'toString: ',
    '- ',
    ': ',
    ', ',
    ' # ',
    '[',
    ']',
    '{',
    '}',
    '? ',
  ],
  ...[
    '"',
    "'",
    '\\',
    '|',
    '>-',
    '&a ',
    '*a',
    '!!set ',
    'Read',
    'bash',
    'plan',
    'yes',
    '12',
    'null',
  ],
  ...['read-only', 'Bash(git *)', '<example>', 'a b'],
];

/** Text made of the pieces that trip parsers, usually under an opening fence. */
export const roughText = fc
  .tuple(
    fc.constantFrom('---\n', '---\n', '---\nname: a\ndescription: b\n', ''),
    fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 30, size: 'max' }),
    fc.constantFrom('\n---\nBody\n', '\n---\nBody\n', ''),
  )
  .map(([head, middle, tail]) => `${head}${middle.join('')}${tail}`);

/** A sound sub-agent of this name, in the host's own format. */
export function soundAgent(host, name) {
  return new Sample(host).text('agent', `name: ${name}`);
}

/** For tests that write a sub-agent's header themselves. */
export const MARKDOWN_HOSTS = HOSTS.filter((host) => pathOn(host, 'agent').endsWith('.md'));

/** On Codex nothing in a sub-agent's file takes away writing. */
export const RESTRICTING_HOSTS = HOSTS.filter((host) => host.id !== 'codex');
