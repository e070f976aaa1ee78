// What the page asks for its audit view and for the editor's result pane.

import { type Audit, auditOf } from '../audit/audit';
import { autorunsOfDefinition, autorunsOfSession } from '../audit/autoruns';
import { type AuditChanges, changesSince } from '../audit/changes';
import { type Inspection, inspect } from '../audit/inspect';
import { type AuditRun, onceEach, runsOf } from '../audit/runs';
import { describeUnread } from '../audit/wording';
import { type WordedFinding, worstFirst } from '../check/finding';
import { prepareToCheck } from '../check/rules/unapproved-command';
import { type Comparable, newSince, sourceLineOf } from '../check/since';
import { worded } from '../check/worded';
import { describeOrphans } from '../resolve/hosts-in-use';
import { definitionAt } from '../resolve/resolve';
import { describePassedOver } from '../session/passed-over';
import type { Part } from '../session/session';
import { allPartsOf, findingsIn, type Session, sessionOf } from '../session/session';
import { oncePer } from '../util/once-per';
import { type FileChange, withChanges } from '../workspace/files';
import { visibleAt } from '../workspace/links';

export interface PageAudit extends Audit {
  /** Sentences that name what it does not cover. */
  caveats: string[];
}

export interface PageChanges extends AuditChanges {
  /** The findings that the earlier files did not have, worst first. */
  newFindings: WordedFinding[];
}

/** The page has the whole of a script, and needs only its start from here. */
const SHOWN_OF_SCRIPT = 2000;

function shortened(run: AuditRun): AuditRun {
  return run.how === 'script' ? { ...run, text: run.text.slice(0, SHOWN_OF_SCRIPT) } : run;
}

/** Beside a plugin or a collection, a project with nothing of its own is no session to speak of. */
const inspectionsOf = oncePer((session: Session): Promise<Inspection[]> => {
  const [project, ...others] = allPartsOf(session) as [Part, ...Part[]];
  const isBare = session.survey.usage.judges.size === 0 && session.survey.collections.length > 0;
  return Promise.all([...(isBare ? [] : [project]), ...others].map((part) => inspect(part)));
});

export async function auditOfSession(session: Session): Promise<PageAudit> {
  const audit = auditOf(await inspectionsOf(session));
  const { passedOver, usage } = session.survey;
  const caveats = [
    ...audit.notices,
    ...audit.unread.map(describeUnread),
    ...describePassedOver(passedOver),
    ...describeOrphans(usage),
  ];
  return { ...audit, runs: audit.runs.map(shortened), caveats };
}

function comparableFindings(session: Session): (WordedFinding & Comparable)[] {
  return findingsIn(session).map(({ finding, part }) => ({
    ...worded(finding, part.situation.host),
    source: sourceLineOf(session.situation.files, finding),
  }));
}

/** `toEarlier` turns today's files into the earlier ones. */
export async function changesOfSession(
  session: Session,
  toEarlier: readonly FileChange[],
): Promise<PageChanges> {
  const { host, choices } = session.parts[0].situation;
  const earlierFiles = withChanges(session.situation.files, toEarlier);
  const earlier = sessionOf({ host, choices, options: choices, files: earlierFiles });
  for (const { resolution } of allPartsOf(earlier)) await prepareToCheck(resolution);

  const changes = await changesSince(
    { files: earlierFiles, inspections: await inspectionsOf(earlier) },
    await inspectionsOf(session),
    session.situation.files,
  );
  const isGone = (path: string): boolean => !visibleAt(session.situation.files, path);
  const fresh = newSince(comparableFindings(earlier), comparableFindings(session), isGone);
  return { ...changes, newFindings: fresh.sort(worstFirst) };
}

/** What the file at `path` makes a host in use run or approve, or what runs it. */
export function runsOfFile(session: Session, path: string): AuditRun[] {
  const runs = allPartsOf(session).flatMap((part) => {
    const { resolution, owns } = part;
    const definition = owns(path) ? definitionAt(resolution, path) : undefined;
    if (definition)
      return runsOf(
        autorunsOfDefinition(definition, resolution),
        resolution.situation,
        definition.name,
      );
    const own = autorunsOfSession(part).filter(({ origin }) => origin.path === path);
    return runsOf(own, resolution.situation, null);
  });
  return onceEach(runs).map(shortened);
}
