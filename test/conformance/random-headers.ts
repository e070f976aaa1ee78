// Headers as people write them, slips included.

import type { Kind } from '@/lib/model/declaration';
import type { Random } from './random';

/** A key, a value, and the chance that a header has them. */
type ChanceField = [key: string, value: string, chance: number];

/** What one host's headers are made of. */
export interface Vocabulary {
  /** The keys that hold a list of tools, each with the chance that a sub-agent has it. */
  lists: Record<string, number>;
  entries: readonly string[];
  /** The chance that a list is simply put in brackets. */
  bracketed: number;
  /** Other keys with their values, and the chance of each. */
  agent: Record<string, string[]>;
  skill: Record<string, string[]>;
  chanceOfField: number;
  /** Further fields of a sub-agent. */
  extra?: ChanceField[];
  bodies: readonly string[];
}

export const BODIES = ['Do the job.', '# Title\n\nDo the job.', '', 'First.\n\n---\n\nSecond.'];

const WORDS =
  `Reviews the code for bugs when asked and logs tests café 検査 it's e.g. 50% a/b`.split(' ');
const MARKS = [
  ...`when: note: #1 # --- - "quoted" 'single' [list] [open {map} {a:1} *star &and !bang | > @you`.split(
    ' ',
  ),
  ...[
    '`code`',
    '<example>',
    '\\n',
    '\\d',
    ',',
    '?',
    '%',
    'a:b',
    '"',
    "'",
    '\t',
    '\u00A0',
    '😀',
    '12',
    'true',
    'null',
  ],
];
export const SWITCHES = [
  'true',
  'true',
  'false',
  'yes',
  'no',
  'on',
  '1',
  '0',
  'True',
  '"true"',
  'y',
  '',
  'true # manual',
  '[true]',
];
export const SKILL_FIELDS: Record<string, string[]> = {
  'disable-model-invocation': SWITCHES,
  'user-invocable': SWITCHES,
  'argument-hint': ['[file]', '[old] [new]', '<path>', '"[tag]"', '[a|b] [--flag]'],
  'allowed-tools': ['Read, Grep', 'Bash(git add:*), Bash(git status:*)'],
  when_to_use: ['When: asked', 'On request'],
  paths: ['src/**', '"**"', '["*.ts"]', '**/*.ts', ''],
  metadata: ['\n  version: 1.0', '\n\tteam: docs', '{ a: b }'],
};

export function randomProse(random: Random): string {
  const words = random.some(WORDS, 1, 6);
  const marks = random.chance(0.5) ? random.some(MARKS, 1, 2) : [];
  return random.shuffled([...words, ...marks]).join(' ');
}

function randomText(random: Random): string {
  const [first, second] = [randomProse(random), randomProse(random)];
  if (random.chance(0.55)) return first;
  return random.pick([
    JSON.stringify(first),
    `"${first}"`,
    `'${first}'`,
    `"${first}" # why`,
    `${random.pick(['|', '>', '>-', '|-'])}\n  ${first}\n  ${second}`,
    `${first}\n  ${second}`,
    `${first}\n${second}`,
    `\n  ${first}`,
    `${first}:`,
    `${first}  `,
  ]);
}

function randomList(random: Random, { entries, bracketed }: Vocabulary): string {
  const names = random.some(entries, 1, 4);
  const quoted = names.map((name) => JSON.stringify(name));
  if (random.chance(bracketed)) return `[${random.pick([names, quoted]).join(', ')}]`;
  if (random.chance(0.45)) return names.join(', ');
  return random.pick([
    names.join(' '),
    names.join(','),
    `"${names.join(', ')}"`,
    `[${names.join(', ')}]`,
    `[${quoted.join(', ')}]`,
    `[${quoted.join(', ')}] # no more`,
    `[\n  ${quoted.join(',\n  ')}\n]`,
    quoted.join(', '),
    `${names.join(', ')} # never Bash`,
    ...['\n  - ', '\n- ', '\n\t- '].map((dash) => dash + names.join(dash)),
    `|\n  ${names.join('\n  ')}`,
    random.pick(['', '[]', '""', 'true', '\n  write: false']),
  ]);
}

function randomName(random: Random, name: string): string {
  if (random.chance(0.8)) return name;
  return random.pick([
    `"${name}"`,
    `${name} two`,
    `My_${name}`,
    `team:${name}`,
    `-${name}`,
    `${name} # ours`,
    `[${name}]`,
    `${name}<1>`,
    '',
  ]);
}

function randomFields(random: Random, vocabulary: Vocabulary, kind: Kind, name: string): string[] {
  const { lists, extra = [], chanceOfField } = vocabulary;
  const listFields = Object.entries(lists).map(
    ([key, chance]): ChanceField => [key, randomList(random, vocabulary), chance],
  );
  const fields: ChanceField[] = [
    ['name', randomName(random, name), kind === 'agent' ? 0.97 : 0.8],
    ['description', randomText(random), 0.95],
    ...(kind === 'agent' ? [...listFields, ...extra] : []),
    ['tools', randomList(random, vocabulary), 0.02],
    ...Object.entries(vocabulary[kind]).map(
      ([key, values]): ChanceField => [key, random.pick(values), chanceOfField],
    ),
  ];
  const lines = fields
    .filter(([, , chance]) => random.chance(chance))
    .map(
      ([key, value]) =>
        `${key}${random.chance(0.98) ? ': ' : random.pick([':', ' : ', ':\t', ':  '])}${value}`,
    );
  const strays = random.chance(0.1)
    ? [random.pick(['# a comment', '', '# --- more', 'work in progress', '  indented: 1'])]
    : [];
  return random.chance(0.3) ? random.shuffled([...lines, ...strays]) : [...lines, ...strays];
}

export function randomFile(
  random: Random,
  vocabulary: Vocabulary,
  kind: Kind,
  name: string,
): string {
  const opening = random.chance(0.93)
    ? '---'
    : random.pick(['\uFEFF---', '--- ', '\n---', '----', '---yaml', '---\u00A0']);
  const closing = random.chance(0.95) ? '---' : random.pick(['--- ', '----', '...', '']);
  const body = random.pick(vocabulary.bodies);
  const text = [opening, ...randomFields(random, vocabulary, kind, name), closing, body, ''].join(
    '\n',
  );
  return random.chance(0.2) ? text.replaceAll('\n', '\r\n') : text;
}
