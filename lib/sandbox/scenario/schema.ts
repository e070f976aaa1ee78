import * as z from 'zod';
import { SANDBOX_LIMITS } from '../limits';
import { OUTCOMES } from '../result';
import { addressOf, GATES } from '../web';

/** YAML reads `42` and `true` as other things, and whoever writes them here means text. */
const prose = z.union([z.string(), z.number(), z.boolean()], 'Expected text').transform(String);

/** A key with nothing after it is the same as no key. */
function optional<Schema extends z.ZodType>(schema: Schema) {
  return schema.nullish().transform((value) => value ?? undefined);
}

function listOf<Schema extends z.ZodType>(item: Schema) {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

const anyKeys = z.record(z.string(), z.unknown(), 'Expected a map of keys and values');

const step = z.strictObject({
  tool: z.string().min(1),
  args: anyKeys.nullish().transform((args) => args ?? {}),
  expect: optional(z.enum(OUTCOMES)),
  sameTurn: optional(z.boolean()),
  result: optional(
    z.union([prose, z.unknown().transform((value) => JSON.stringify(value, null, 2))]),
  ),
});

const run = z.strictObject({
  request: z.looseObject({ slash: z.string().optional(), main: z.boolean().optional() }),
  task: optional(prose),
  steps: listOf(step),
  remember: optional(prose),
  answer: optional(prose),
  after: optional(z.int().min(0)),
  expect: optional(z.enum(['started', 'refused'])),
});

const message = z.strictObject({
  role: z.enum(['user', 'assistant', 'system', 'tool']),
  text: prose,
});

const address = z.string().refine((url) => addressOf(url) !== null);
const page = z.strictObject({
  text: optional(prose).transform((text) => text ?? ''),
  gate: optional(z.enum(GATES)),
});

export const scenarioSchema = z.strictObject({
  version: z.literal(1, 'This Rolecall reads version 1').optional(),
  messages: listOf(message),
  pages: optional(z.record(address, page)),
  runs: z
    .array(run)
    .min(1, 'A scenario needs at least one run')
    .max(SANDBOX_LIMITS.runs, `A scenario holds at most ${SANDBOX_LIMITS.runs} runs`),
});

/** The keys of each level, by the key that the level stands under. */
export const KNOWN_KEYS = new Map(
  Object.entries({
    '': scenarioSchema,
    runs: run,
    steps: step,
    messages: message,
    pages: page,
  }).map(([level, { shape }]) => [level, Object.keys(shape)]),
);

export type Scenario = z.output<typeof scenarioSchema>;
export type PlannedRun = Scenario['runs'][number];
