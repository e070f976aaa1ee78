import type { HostOptions } from '../hosts/host';
import { type Load, loadReport } from '../resolve/load-report';
import { resolve } from '../resolve/resolve';
import { situationOf } from '../resolve/situation';
import { linkTo } from '../share/link/write';
import { type Files, textAt } from '../workspace/files';
import { workspaceWith } from '../workspace/state';

/** A small workspace that a page shows, together with what the engine makes of it. */
export interface Example {
  hostId: string;
  options: HostOptions;
  files: Files;
  /** The files that are printed. The playground opens the first. */
  shown: string[];
  /** The rules that the page says it breaks; none for a good example. */
  breaks: string[];
}

export interface FileOutcome {
  path: string;
  text: string;
  /** One for each reading that gives its own result; none when the file is no definition. */
  loads: Load[];
}

export interface ExampleOutcome {
  hostName: string;
  files: FileOutcome[];
}

export function playgroundHref({ hostId, options, files, shown }: Example): string {
  const workspace = workspaceWith({
    files,
    hostId,
    options: { [hostId]: options },
    openPath: shown[0],
  });
  return linkTo({ workspace, view: 'editor' });
}

export function runExample({ hostId, options, files, shown }: Example): ExampleOutcome {
  const situation = situationOf(hostId, options, files);
  const resolution = resolve(situation);
  return {
    hostName: situation.host.name,
    files: shown.map((path) => {
      const report = loadReport(resolution, path);
      return {
        path,
        text: textAt(files, path) ?? '',
        loads: [report, report?.otherReading].filter((load) => load != null),
      };
    }),
  };
}
