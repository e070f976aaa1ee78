import type { Definition } from '../resolve/definition';
import { resolve } from '../resolve/resolve';
import { type CommonFlags, loadSituation } from './load';
import { printJson, printLines } from './output';
import { resolveText } from './resolve-text';

interface ResolveFlags extends CommonFlags {
  name?: string;
}

function toJson(definition: Definition): object {
  const { path, kind, status, cause, reason, evidence, name, description, model } = definition;
  const { tools, shadowedBy, userInvocable, modelInvocable, fields } = definition;
  const verdict = { path, kind, status, cause, reason, evidence, shadowedBy };
  const ranges = Object.fromEntries(fields.map(({ key, valueRange }) => [key, valueRange]));
  return { ...verdict, name, description, model, tools, userInvocable, modelInvocable, ranges };
}

export function resolveVerb(dir: string, flags: ResolveFlags): void {
  const resolution = resolve(loadSituation(dir, flags, 'definitions'));
  if (flags.format === 'text') {
    printLines(resolveText(resolution, flags.name));
    return;
  }
  const { definitions } = resolution;
  const isWanted = ({ name, identity }: Definition): boolean =>
    flags.name === undefined || name === flags.name || identity === flags.name;
  printJson({ definitions: definitions.filter(isWanted).map(toJson) });
}
