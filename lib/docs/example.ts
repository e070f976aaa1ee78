import { checkResolved } from '../check/check';
import { type WordedFinding, worstFirst } from '../check/finding';
import { worded } from '../check/worded';
import { BOM } from '../formats/lines';
import type { HostOptions } from '../model/call';
import type { Status } from '../model/definition';
import { type LoadReport, loadReport } from '../resolve/load-report';
import { resolve } from '../resolve/resolve';
import { situationOf } from '../resolve/situation';
import type { Case } from '../share/link/payload';
import { linkTo } from '../share/link/write';
import { codePointOf, listInWords } from '../util/wording';
import { asText, type Files } from '../workspace/files';
import { workspaceWith } from '../workspace/state';

const INVISIBLE_NAMES = new Map([
  [BOM, 'BOM'],
  ['\r', 'CR'],
  ['\t', 'tab'],
]);

/** A small workspace that a page shows, together with what the engine makes of it. */
export interface Example {
  hostId: string;
  options: HostOptions;
  files: Files;
  /** The files that are printed. The playground opens the first. */
  shown: string[];
  /** Where its link opens, when that is not the editor. */
  view?: Case['view'];
  /** The rules that the page says it breaks; none for a good example. */
  breaks: string[];
}

export interface FileOutcome {
  path: string;
  text: string;
  /** How it loads, in a sentence for each reading that gives its own result. */
  headlines: { status: Status; text: string }[];
  findings: WordedFinding[];
}

export interface ExampleOutcome {
  /** The host, and whatever else counts that the printed files do not show. */
  setting: string;
  files: FileOutcome[];
}

export function playgroundHref(example: Example): string {
  const { hostId, options, files, shown, view = 'editor' } = example;
  const workspace = workspaceWith({
    files,
    hostId,
    options: { [hostId]: options },
    openPath: shown[0],
  });
  return linkTo({ workspace, view });
}

function headlinesOf(report: LoadReport | null): FileOutcome['headlines'] {
  const loads = [report, report?.otherReading].filter((load) => load != null);
  return loads.map(({ definition: { status }, headline, reading }) => ({
    status,
    text: loads.length > 1 ? `${headline} (the ${reading} reading).` : `${headline}.`,
  }));
}

function describeSetting(hostName: string, { options, files, shown }: Example): string {
  const extras = [
    ...(Object.keys(options).length > 0 ? [`the options \`${JSON.stringify(options)}\``] : []),
    ...(files.size > shown.length ? [`${files.size} files in all`] : []),
  ];
  return extras.length > 0 ? `${hostName}, with ${listInWords(extras)}` : hostName;
}

export function runExample(example: Example): ExampleOutcome {
  const { hostId, options, files, shown } = example;
  const resolution = resolve(situationOf(hostId, options, files));
  return {
    setting: describeSetting(resolution.situation.host.name, example),
    files: shown.map((path) => {
      const content = files.get(path);
      return {
        path,
        text: content && content.type !== 'link' ? asText(content).text : '',
        headlines: headlinesOf(loadReport(resolution, path)),
        findings: checkResolved(resolution, path)
          .sort(worstFirst)
          .map((finding) => worded(finding, resolution.situation.host)),
      };
    }),
  };
}

/** Spells out the characters that would not show, since a fault can lie in one. */
export function withInvisiblesNamed(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\p{Cf}]/gu,
    (character) => `‹${INVISIBLE_NAMES.get(character) ?? codePointOf(character)}›`,
  );
}
