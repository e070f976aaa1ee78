// Converts real files from the host that they were written for, and gives the results to the real target.

import { toolsNamed } from '@/lib/check/inspect/tool-names';
import { convertWorkspace } from '@/lib/convert/convert';
import { COMMONEST_HOST, hostById } from '@/lib/hosts/registry';
import type { Kind } from '@/lib/model/declaration';
import type { Power } from '@/lib/model/power';
import { accessOf } from '@/lib/resolve/assessment';
import { powerOfTool } from '@/lib/resolve/powers';
import { definitionAt } from '@/lib/resolve/resolve';
import type { Adapter } from '../adapter';
import { resolutionOf } from '../ask-rolecall';
import type { Difference } from '../compare';
import { batchesOf, type Examiner, inParallel, type Labelled, type Mark } from '../examiner';
import { askRealHost } from '../jail';
import { type Answer, questionAbout } from '../question';
import { apart, realFilesIn } from './real-files';

interface Result extends Labelled {
  /** What the target calls it. */
  name: string;
  kind: Kind;
  /** Whether the original has a tool that writes, and a shell. */
  had: Power[];
}

function converted(
  { label, question }: Labelled,
  { hostId, widestRequest = {} }: Adapter,
): Result[] {
  const source = resolutionOf(COMMONEST_HOST.id, question);
  return convertWorkspace(source.situation, hostId).flatMap((conversion) => {
    const original = definitionAt(source, conversion.path);
    if (!conversion.ok || !original) return [];
    const { kind, targetPath, changes } = conversion;
    const files = Object.fromEntries(
      changes.map(({ path, content }) => [path, content?.type === 'text' ? content.text : '']),
    );
    const result = questionAbout(files, { spawns: 'all', request: widestRequest });
    const name = definitionAt(resolutionOf(hostId, result), targetPath)?.name ?? '';
    const tools = kind === 'agent' ? accessOf(source.situation, original).grant.tools : [];
    const had = toolsNamed(COMMONEST_HOST, tools).flatMap((tool) => powerOfTool(tool) ?? []);
    return { label, question: result, name, kind, had };
  });
}

/** Goes by the real program's answer alone. */
function* faultsOf(
  { name, kind, had }: Result,
  real: Answer,
  hostId: string,
): Generator<Difference> {
  const run = real.runs[name];
  if (!real.starts || real.stoppers?.length)
    yield { text: 'the host does not start', understates: false };
  else if (kind === 'skill' && !(name in real.menu))
    yield { text: 'it does not load', understates: false };
  else if (kind === 'agent' && !run) yield { text: 'it does not start', understates: false };
  for (const tool of toolsNamed(hostById(hostId), kind === 'agent' ? (run?.tools ?? []) : [])) {
    const power = powerOfTool(tool);
    if ((power === 'write' || power === 'shell') && !had.includes(power))
      yield { text: `it gains ${tool.name}`, understates: true };
  }
}

export function compareConversions({ adapter }: Examiner, folder: string): Promise<Mark[]> {
  const { hostId } = adapter;
  const originals =
    hostId === COMMONEST_HOST.id ? [] : realFilesIn(folder, COMMONEST_HOST.id, adapter);
  const results = originals.flatMap((original) => converted(original, adapter));
  if (originals.length > 0)
    console.log(
      `  ${results.length} of ${originals.length} files are converted, and the rest refused.`,
    );
  return inParallel(apart(results, hostId).flatMap(batchesOf), async (batch) => {
    const files = Object.assign({}, ...batch.map(({ question }) => question.files));
    const question = { ...(batch[0] as Result).question, files };
    const real = await askRealHost(adapter, adapter.prepared?.(question) ?? question);
    return batch.map((result) => ({
      label: result.label,
      differences: [...faultsOf(result, real, hostId)],
    }));
  });
}
