import type { Definition } from '../model/definition';
import { describeReason } from '../model/reason';
import { resolve } from '../resolve/resolve';
import { spelledOut } from '../util/wording';
import { type CommonFlags, loadSituation } from './load';
import { printJson, printLines } from './output';
import { resolveText } from './resolve-text';

interface ResolveFlags extends CommonFlags {
  name?: string;
}

function toJson(definition: Definition): object {
  const { path, kind, status, evidence, name, model, merged } = definition;
  const { tools, shadowedBy, userInvocable, modelInvocable, fields } = definition;
  const cause = status === 'active' ? null : definition.reason.cause;
  const reason = describeReason(definition.reason);
  const verdict = { path, kind, status, cause, reason, evidence, shadowedBy };
  const ranges = Object.fromEntries(fields.map(({ key, valueRange }) => [key, valueRange]));
  const description = definition.lacksDescription ? null : definition.description;
  return {
    ...verdict,
    name,
    description,
    model,
    tools,
    userInvocable,
    modelInvocable,
    merged,
    ranges,
  };
}

export function resolveVerb(dir: string, flags: ResolveFlags): void {
  const resolution = resolve(loadSituation(dir, flags, { extent: 'definitions' }));
  if (flags.format === 'text') {
    const { situation, failure } = resolution;
    const stop = failure
      ? [spelledOut(`${situation.host.name} does not start. ${failure.text}`)]
      : [];
    printLines([...stop, ...resolveText(resolution, flags.name)]);
    return;
  }
  const { definitions, failure } = resolution;
  const isWanted = ({ name, identity }: Definition): boolean =>
    flags.name === undefined || name === flags.name || identity === flags.name;
  printJson({
    starts: failure === null,
    failure,
    definitions: definitions.filter(isWanted).map(toJson),
  });
}
