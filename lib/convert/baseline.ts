// What a sub-agent surely has on its own host, and how much of that may be carried over.

import { toolsNamed, toolsOfEntry } from '../check/inspect/tool-names';
import { specWithRole } from '../model/field-spec';
import { conditionalToolsOf, decideAtBest, type PolicyRule } from '../model/policy';
import type { Power } from '../model/power';
import { changesFiles, type Tool } from '../model/tool';
import { type Access, type Assessment, accessOf, type Reader } from '../resolve/assessment';
import { holds, powersHeld } from '../resolve/powers';
import type { Job } from './draft';

export interface Baseline {
  /** Under every reading. */
  tools: Tool[];
  /** Those that no limit of its file narrows, and that its author asked for. */
  carried: Tool[];
  powers: Power[];
  /** The rules of its own file that refuse or question only some uses of a tool that it has. */
  finerRules: PolicyRule[];
}

/** A listed tool that only a wider call brings was meant to be used; otherwise the usual call counts. */
function intendedAccess(reader: Reader, { declaration }: Assessment): Access {
  const [usual, widest] = [accessOf(reader, declaration, 'usual'), accessOf(reader, declaration)];
  const waiting = widest.grant.tools.filter((name) => !usual.grant.tools.includes(name));
  const listed = toolsNamed(reader.host, waiting).filter(({ name }) =>
    declaration.tools?.includes(name),
  );
  return listed.some(({ effect }) => effect === 'write') ? widest : usual;
}

/** Its allowlist; null where it has none, or its host has no such thing. */
export function allowlistOf({ from, source }: Job): string[] | null {
  return specWithRole(from.fields.agent, 'tools') ? source.tools : null;
}

function finerRulesOf({ grant: { policy, tools } }: Access, { source, from }: Job): PolicyRule[] {
  const ownRules = [...policy.rules, ...(policy.fallbacks ?? [])].filter(({ decision, ruling }) => {
    const path = ruling.origin?.path;
    // What a settings file rules is the session's, unless the host merges it into the definition.
    const isOwn = path === source.filePath || source.merged?.some((field) => field.path === path);
    return decision !== 'allow' && isOwn;
  });
  return ownRules.filter((rule) =>
    toolsNamed(from, rule.tools?.names ?? []).some(({ name }) => tools.includes(name)),
  );
}

export function baselineOf(job: Job): Baseline {
  const { from, fromReaders, assessments } = job;
  const reaches = fromReaders.map((reader, index) =>
    intendedAccess(reader, assessments[index] as Assessment),
  );
  const list = allowlistOf(job);
  // A pattern or a side effect of another field grants a tool that the author never asked for.
  const asked = list?.filter((entry) => !entry.includes('('));
  const askedFor = asked && new Set(asked.flatMap((entry) => toolsOfEntry(from, entry) ?? []));

  const tools = from.tools.filter(({ name, effect, operation }) =>
    reaches.every(({ grant }) => {
      // A write limit is weighed below, since it leaves the tool to the agent.
      const use = effect === 'write' ? { tool: name } : { tool: name, effect };
      // A conditional tool is carried over where it is listed, or only looks at files.
      const isWanted = askedFor?.has(name) || (effect === 'read' && operation !== null);
      return (
        (isWanted && conditionalToolsOf(grant).includes(name)) ||
        decideAtBest(grant.policy, use) !== 'deny'
      );
    }),
  );
  const finerRules = reaches.flatMap((access) => finerRulesOf(access, job));
  const hasWriteLimit = reaches.some(({ grant }) => grant.writeLimit !== null);
  const isLimited = ({ name }: Tool): boolean =>
    hasWriteLimit ||
    finerRules.some((rule) => rule.decision === 'deny' && rule.tools?.names.includes(name));
  const carried = tools.filter(
    (tool) => !changesFiles(tool) || (!isLimited(tool) && (askedFor?.has(tool.name) ?? true)),
  );
  const order = list ?? [];
  carried.sort((left, right) => order.indexOf(left.name) - order.indexOf(right.name));
  const powers = powersHeld(reaches[0]?.powers).filter((power) =>
    reaches.every((access) => holds(access.powers, power)),
  );
  return { tools, carried, powers, finerRules };
}
