// Role files as people write them, slips included.

import type { Random } from '../../random';
import { randomProse } from '../../random-headers';

const KEYS: Record<string, string[]> = {
  model: [
    '"gpt-6-luna"',
    '"gpt-5.5"',
    '"gpt-6.2-sol"',
    '"gpt-5.6-luna"',
    '"sonnet"',
    '"inherit"',
    '"openai/gpt-6-sol"',
    '"gpt-6-sol-fast"',
    '"GPT-6-sol"',
    '""',
    '5',
    'gpt-6-sol',
  ],
  model_reasoning_effort: [
    '"low"',
    '"high"',
    '"xhigh"',
    '"ultra"',
    '"minimal"',
    '"High"',
    '""',
    '3',
  ],
  model_verbosity: ['"low"', '"short"'],
  model_reasoning_summary: ['"none"', '"Auto"'],
  sandbox_mode: ['"read-only"', '"workspace-write"', '"readonly"', 'true'],
  approval_policy: ['"never"', '"on-request"', '"always"'],
  web_search: ['"disabled"', '"live"', 'false'],
  nickname_candidates: ['["Ash", "Birch"]', '[]', '["Ash", "Ash"]', '["é"]', '"Ash"'],
  'features.shell_tool': ['false', 'false', 'true', '"false"'],
  'features.multi_agent': ['false'],
  tools: ['["read"]', '[]', '{ view_image = false }'],
  skills: ['["notes"]', '{ include_instructions = false }', '{ config = [{ name = "a" }] }'],
  mcp_servers: ['["wiki"]', '{}', '{ wiki = { enabled = false } }'],
  personality: ['"friendly"', '"grumpy"'],
  model_context_window: ['100_000'],
  color: ['"red"'],
};

const TAILS = [
  '[features]\nshell_tool = false',
  '[[skills.config]]\nname = "notes"\nenabled = false',
  '[tools]\nweb_search = false',
  '[metadata]\nteam = "docs"',
  '# the end',
];

function randomString(random: Random, text: string): string {
  if (random.chance(0.7)) return JSON.stringify(text);
  return random.pick([
    `"${text}"`,
    `'${text}'`,
    `"""\n${text}\n"""`,
    `'''${text}\n'''`,
    `"  ${text} " # why`,
    `"${text}\\e\\x41"`,
    text,
    '""',
  ]);
}

export function randomRole(random: Random, name: string): string {
  const fields: [string, string, number][] = [
    ['name', randomString(random, random.pick([name, name, `My ${name}`])), 0.97],
    ['description', randomString(random, randomProse(random)), 0.96],
    ['developer_instructions', randomString(random, 'Do the job.'), 0.96],
    ['description', '"Again."', 0.01],
    ...Object.entries(KEYS).map(([key, values]): [string, string, number] => [
      key,
      random.pick(values),
      /^model(_reasoning_effort)?$|shell/.test(key) ? 0.3 : 0.03,
    ]),
  ];
  const lines = fields
    .filter(([, , chance]) => random.chance(chance))
    .map(
      ([key, value]) =>
        `${key}${random.chance(0.98) ? ' = ' : random.pick(['=', '\t=\t', ': '])}${value}`,
    );
  const tail = random.chance(0.15) ? [random.pick(TAILS)] : [];
  const all = random.chance(0.1) ? random.shuffled([...lines, ...tail]) : [...lines, ...tail];
  const text = `${random.chance(0.05) ? '\uFEFF' : ''}${all.join('\n')}\n`;
  return random.chance(0.2) ? text.replaceAll('\n', '\r\n') : text;
}
