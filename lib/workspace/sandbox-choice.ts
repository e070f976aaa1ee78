// What is chosen in the sandbox rides on the scenario's first line, as a comment, so that drafts
// and links carry it and the text is still a scenario.
import { parseJson } from '../util/json';

export interface SandboxChoice {
  driver: 'probe' | 'scenario';
  /** The call, without its `agent` when that is the open file. */
  request: Readonly<Record<string, unknown>>;
  /** Null until the user has a scenario of their own. */
  yaml: string | null;
}

const MARK = '# sandbox: ';

function usualDriver(yaml: string | null): SandboxChoice['driver'] {
  return yaml === null ? 'probe' : 'scenario';
}

/** A request is for one host, and counts as empty on any other. */
export function choiceIn(scenario: string | null, hostId: string): SandboxChoice {
  if (!scenario?.startsWith(MARK))
    return { driver: usualDriver(scenario), request: {}, yaml: scenario };
  const [line = ''] = scenario.split('\n', 1);
  const { driver, host, request } = Object(parseJson(line.slice(MARK.length)));
  const yaml = line === scenario ? null : scenario.slice(line.length + 1);
  return {
    driver: driver === 'probe' || driver === 'scenario' ? driver : usualDriver(yaml),
    request: host === hostId ? { ...Object(request) } : {},
    yaml,
  };
}

export function scenarioWith(
  { driver, request, yaml }: SandboxChoice,
  hostId: string,
): string | null {
  const isUsual = driver === usualDriver(yaml) && Object.keys(request).length === 0;
  if (isUsual && !yaml?.startsWith(MARK)) return yaml;
  const line = `${MARK}${JSON.stringify({ driver, host: hostId, request })}`;
  return yaml === null ? line : `${line}\n${yaml}`;
}
