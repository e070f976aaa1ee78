import type { Declaration } from '../model/declaration';
import type { Definition } from '../model/definition';
import { isFolder } from '../model/location';
import { findHit } from '../resolve/place';
import { fileReader, sourceFileOf, whyNotRead } from '../resolve/read-file';
import { definitionAt, type Resolution, resolve } from '../resolve/resolve';
import { otherReading, type Situation } from '../resolve/situation';
import { addToGroup } from '../util/groups';
import { asText } from '../workspace/files';
import { visibleAt } from '../workspace/links';
import { pathAndFolders } from '../workspace/paths';
import { checkFile, type Raised, severityOf } from './check-file';
import { ruleSettingsIn } from './config';
import { type Finding, type Fix, type JudgedFix, type WordedFinding, worstFirst } from './finding';
import { breaksForAnother, cautionsFor } from './fixing/safety';
import type { FileContext } from './inspect/context';
import { canMove } from './inspect/moves';
import { placerFor } from './positions';
import { RULES } from './rules';
import { worded } from './worded';

/** A declaration is cached for its content, path and situation, so it can stand for all three. */
const raisedByDeclaration = new WeakMap<Declaration, Raised[]>();

function fileChecker({ situation, locations }: Resolution): (definition: Definition) => Raised[] {
  const other = otherReading(situation);
  const readers: FileContext['readers'] = other ? [situation, other] : [situation];
  const [read, readOther] = readers.map((reader) => fileReader({ ...situation, ...reader }));
  const folders = locations.filter(isFolder);

  return (definition) => {
    const { reason, filePath, readAt: path, locationId } = definition;
    // Another host's file is to be converted, not corrected line by line.
    const isForeign = ['other-host', 'nested-project', 'link-as-text'].includes(reason.cause);
    const content = filePath === null || isForeign ? undefined : situation.files.get(filePath);
    if (filePath === null || (content?.type !== 'text' && content?.type !== 'bytes')) return [];
    if (locationId === null && definition.headerState === 'missing') return [];
    const file = { path, filePath, content, link: null };
    const placement = whyNotRead(file) ? null : findHit(folders, path);
    const declaration = placement && read?.(file, content, placement);
    if (!placement || !declaration) return [];

    let raised = raisedByDeclaration.get(declaration);
    if (!raised) {
      const second = readOther ? [readOther(file, content, placement)] : [];
      raised = checkFile(sourceFileOf(file, content, placement), readers, [declaration, ...second]);
      raisedByDeclaration.set(declaration, raised);
    }
    return raised;
  };
}

/** A fix is withheld where it would overwrite a file, take another's name, or break the file for another host. */
function usableFix({ report }: Raised, definition: Definition, resolution: Resolution): Fix | null {
  const { fix, renames } = report;
  if (!fix) return null;
  const [first] = fix.moves ?? [];
  const { path, filePath } = definition;
  // Behind a link, or as if installed, the file is not really where the rule saw it.
  if (first && (filePath !== path || !pathAndFolders(path).includes(first.from))) return null;
  if (fix.moves?.some((move) => !canMove(resolution.situation.files, move))) return null;
  const isTaken =
    renames !== undefined &&
    resolution.catalog[definition.kind].some(
      (other) => other !== definition && other.name === renames,
    );
  return isTaken || breaksForAnother(fix, definition, resolution) ? null : fix;
}

function judgedFixes(
  raised: readonly Raised[],
  definition: Definition | undefined,
  resolution: Resolution,
): Map<Raised, JudgedFix> {
  if (!definition) {
    const cautioned = raised.flatMap((entry) => {
      const { fix, caution } = entry.report;
      return fix && caution ? [[entry, { ...fix, caution }] as const] : [];
    });
    return new Map(cautioned);
  }
  const proposals = raised.flatMap((entry) => {
    const fix = usableFix(entry, definition, resolution);
    return fix ? { entry, fix, isOfForm: entry.rule.checkForm !== undefined } : [];
  });
  const cautions = proposals.length > 0 ? cautionsFor(proposals, definition, resolution) : [];
  return new Map(
    proposals.map(({ entry, fix }, index) => [
      entry,
      { ...fix, caution: entry.report.caution ?? cautions[index] ?? null },
    ]),
  );
}

function findingsOf(resolution: Resolution, path: string, raised: readonly Raised[]): Finding[] {
  if (raised.length === 0) return [];
  const { host, files } = resolution.situation;
  const definition = definitionAt(resolution, path);
  const filePath = definition?.filePath ?? visibleAt(files, path)?.filePath ?? path;
  const content = files.get(filePath);
  const place = placerFor(
    content?.type === 'text' || content?.type === 'bytes' ? asText(content).text : '',
  );
  const fixes = judgedFixes(raised, definition, resolution);
  return raised.map((entry): Finding => {
    const { rule, report } = entry;
    return {
      rule: rule.id,
      severity: severityOf(entry),
      host: host.id,
      hosts: [host.id],
      path,
      filePath,
      ...place(report.range),
      facts: report.facts,
      cost: entry.cost ?? null,
      // A run of one host says nothing of another.
      evidence: report.evidence ?? (rule.evidence === 'ran' ? host.readerEvidence : rule.evidence),
      onlyElsewhere: report.onlyElsewhere ?? false,
      fix: fixes.get(entry) ?? null,
    };
  });
}

/** Whether the key that a finding misses comes from another file, once the namesakes are merged. */
function isSupplied({ report }: Raised, definition: Definition, resolution: Resolution): boolean {
  if (report.unlessInherited === undefined) return false;
  const { path, kind, reason } = definition;
  const whole =
    reason.cause === 'merged' ? definitionAt(resolution, reason.winner, kind) : definition;
  return (
    whole?.merged?.some((field) => field.key === report.unlessInherited && field.path !== path) ??
    false
  );
}

const RULE_IDS = RULES.map(({ id }) => id);
const STANDING_RULES = RULES.filter((rule) => rule.checkStanding);

/** The findings of each wanted file, in the order of the rules, which is that of their fixes. */
export function findingsByFile(
  resolution: Resolution,
  isChosen: (path: string) => boolean,
): Finding[][] {
  const { isIgnored, levelOf } = ruleSettingsIn(resolution.situation.files);
  const isWanted = (path: string): boolean => isChosen(path) && !isIgnored(path);
  const checkOwnText = fileChecker(resolution);
  const raisedByPath = new Map<string, Raised[]>();

  for (const definition of resolution.definitions) {
    const { path, filePath } = definition;
    if (filePath === null || !isWanted(path)) continue;
    const raised = checkOwnText(definition).filter(
      (entry) => !isSupplied(entry, definition, resolution),
    );
    const hasOwnError = raised.some((entry) => severityOf(entry) === 'error');
    for (const rule of STANDING_RULES) {
      for (const report of rule.checkStanding?.(definition, resolution) ?? []) {
        if (!(hasOwnError && report.yieldsTo === 'error')) raised.push({ rule, report });
      }
    }
    raisedByPath.set(path, raised);
  }
  for (const rule of RULES) {
    for (const { path, ...report } of rule.checkWorkspace?.(resolution, RULE_IDS) ?? []) {
      if (isWanted(path)) addToGroup(raisedByPath, path, { rule, report });
    }
  }

  return [...raisedByPath].map(([path, raised]) => {
    const switchedOn = raised.flatMap((entry): Raised[] => {
      const severity = levelOf(entry.rule.id, path);
      if (severity === 'off') return [];
      return [severity ? { ...entry, report: { ...entry.report, severity } } : entry];
    });
    return findingsOf(resolution, path, switchedOn);
  });
}

/** The findings of the wanted files of a resolved workspace, by file and line. */
export function checkWhere(resolution: Resolution, isWanted: (path: string) => boolean): Finding[] {
  return findingsByFile(resolution, isWanted).flatMap((findings) =>
    findings.sort((a, b) => a.line - b.line || worstFirst(a, b)),
  );
}

/** Tells whether a path shows the file at `onlyPath`, through a link or not. */
export function showsFile(resolution: Resolution, onlyPath: string): (path: string) => boolean {
  const linked = resolution.definitions.filter(({ filePath }) => filePath === onlyPath);
  return (path) => path === onlyPath || linked.some((definition) => definition.path === path);
}

/** The findings of the whole workspace; with `onlyPath`, of that file alone. */
export function checkResolved(resolution: Resolution, onlyPath?: string): Finding[] {
  return checkWhere(
    resolution,
    onlyPath === undefined ? () => true : showsFile(resolution, onlyPath),
  );
}

export function check(situation: Situation, onlyPath?: string): WordedFinding[] {
  return checkResolved(resolve(situation), onlyPath).map((finding) =>
    worded(finding, situation.host),
  );
}
