import * as z from 'zod';
import { ARG, type ToolSpec } from '../../model/runtime/tool-spec';
import type { Agent } from '../agent';
import { barTo } from '../gate';
import type { ToolCall } from '../result';
import type { Route, Values } from './trials';

const KINDS = new Map<unknown, string>(Object.entries(ARG).map(([kind, schema]) => [schema, kind]));

function argumentsFor({ args }: ToolSpec, values: Values): Record<string, string> {
  const filled = Object.entries(args.shape).flatMap(([key, schema]) => {
    const kind = KINDS.get(schema instanceof z.ZodOptional ? schema.unwrap() : schema);
    const value = values[kind as keyof Values];
    return value === undefined ? [] : [[key, value]];
  });
  return Object.fromEntries(filled);
}

/** The route in this host's terms, with a tool that the agent has if there is one. */
export function callFor(agent: Agent, [wanted, values]: Route): ToolCall[] {
  const calls = agent.resolution.situation.host.tools.flatMap(({ name, operation }) => {
    const spec = operation === wanted && agent.runtime.tools.get(name);
    return spec ? { tool: name, args: argumentsFor(spec, values) } : [];
  });
  const usable = calls.filter(({ tool }) => barTo(agent, tool) === null);
  return (usable.length > 0 ? usable : calls).slice(0, 1);
}
