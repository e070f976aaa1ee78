import { z } from 'zod';
import { type Field, fieldAt, itemOfField, rangeAt } from '../../formats/field';
import { type Autorun, hooksIn, type Trigger } from '../../model/autorun';
import { ruling } from '../../model/evidence';
import type { Fault } from '../../model/fault';
import { skeletonOf } from '../../util/similar';
import { code } from '../../util/wording';

export const HOOK_EVENTS =
  `PreToolUse PermissionRequest PostToolUse PostToolUseFailure UserPromptSubmit
  Notification SessionStart SessionEnd Stop SubagentStart SubagentStop PreCompact`.split(/\s+/);

/** The events whose hooks can refuse a call. The host would rather lose a file than one of those. */
const GUARDS = ['PreToolUse', 'PermissionRequest'];

const timeout = z.number().positive().optional();
const hook = z.discriminatedUnion('type', [
  z.object({ type: z.literal('command'), command: z.string(), timeout }),
  z.object({ type: z.enum(['prompt', 'agent']), prompt: z.string(), timeout }),
  z.object({ type: z.literal('http'), url: z.url(), timeout }),
  z.object({ type: z.literal('mcp_tool'), server: z.string(), tool: z.string(), timeout }),
]);
const entries = z
  .array(z.object({ matcher: z.string().optional(), hooks: z.array(hook) }))
  .nullable();

const SHAPE =
  'Write a list of entries. Each has a `hooks` list and may have a `matcher`; each hook has a `type`, such as `command`, and its `command`.';

function eventMeantBy(key: string): string | undefined {
  return HOOK_EVENTS.find((known) => skeletonOf(known) === skeletonOf(key));
}

/** One good hook is enough, since it may outlive a malformed one beside it. */
function isEntry(value: unknown): boolean {
  const { hooks } = Object(value);
  return Array.isArray(hooks) && hooks.some((one) => hook.safeParse(one).success);
}

/** `loss` completes "so …", for a malformed guard. */
function faultOfEvent(path: string, event: Field, loss: string): Fault | null {
  const { key, keyRange, value } = event;
  const base = { kind: 'malformed-hook', evidence: 'ran' } as const;
  const intended = eventMeantBy(key);
  if (intended && intended !== key) {
    const text = `There is no event ${code(key)}, so its hooks never run.`;
    const origin = { path, range: keyRange };
    return {
      ...base,
      origin,
      text,
      remedy: `Write \`${intended}\`.`,
      isSerious: GUARDS.includes(intended),
    };
  }
  const issue = intended && entries.safeParse(value).error?.issues[0];
  if (!issue) return null;
  const isSerious = GUARDS.includes(key);
  const text = `The hooks of \`${key}\` are malformed, so ${isSerious ? loss : 'this one never runs'}.`;
  const origin = { path, range: rangeAt(itemOfField(event), issue.path) };
  return { ...base, origin, text, remedy: SHAPE, isSerious };
}

/** The hooks of a header, a settings file or a manifest, without those that the host drops. */
export function liveHooksAt(fields: readonly Field[], trigger: Trigger): Autorun[] {
  // An event that Rolecall does not know may be a newer one, and counts.
  const events = (fieldAt(fields, 'hooks')?.children ?? [])
    .filter(({ key }) => (eventMeantBy(key) ?? key) === key)
    .map((event) => ({ ...event, items: event.items?.filter(({ value }) => isEntry(value)) }));
  return hooksIn(events, trigger);
}

export interface HookFaults {
  faults: Fault[];
  /** Set when the host drops all that holds these hooks. */
  breaksGuard: boolean;
}

/** Checks the `hooks` of a header, a settings file or a manifest. */
export function checkHooks(path: string, fields: readonly Field[], loss: string): HookFaults {
  const events = fieldAt(fields, 'hooks')?.children ?? [];
  const faults = events.flatMap((event) => faultOfEvent(path, event, loss) ?? []);
  const stray = fields.find(({ key, items }) => GUARDS.includes(key) && items?.length);
  if (stray) {
    faults.push({
      kind: 'malformed-hook',
      evidence: 'ran',
      origin: { path, range: stray.keyRange },
      text: `\`${stray.key}\` stands outside \`hooks\`, so ${loss}.`,
      remedy: 'Move it into `hooks`.',
      isSerious: true,
    });
  }
  const isBroken = ({ key, value }: Field): boolean =>
    GUARDS.includes(key) && !entries.safeParse(value).success;
  return { faults, breaksGuard: stray !== undefined || events.some(isBroken) };
}

/** Whether any of these hooks could refuse or approve a call. */
export function hasGuard(fields: readonly Field[]): boolean {
  return GUARDS.some((event) => fieldAt(fields, `hooks.${event}`)?.items?.length);
}

export const HOOKS_NOT_RUN = ruling(
  'documented',
  'A dry run executes no hook. A `PreToolUse` hook may refuse or approve any of these calls.',
);
