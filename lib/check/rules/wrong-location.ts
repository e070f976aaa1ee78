import type { Definition } from '../../model/definition';
import { isSkillFileName, SKILL_FILE } from '../../model/location';
import { isMarkdown, isNotes, isToml } from '../../resolve/place';
import { definitionAt, namesakesOf, type Resolution } from '../../resolve/resolve';
import { movesWithFolder } from '../../workspace/moves';
import { baseName, folderOf, foldersAbove, isInHome } from '../../workspace/paths';
import type { Fix } from '../finding';
import type { StandingFacts } from '../inspect/standing';
import { describeStanding, standingFactsOf } from '../inspect/standing';
import type { Rule } from '../rule';

interface Facts extends StandingFacts {
  belongsAt: string | null;
}

function moveTo(belongsAt: string, { path }: Definition): Fix {
  const [from, to] = [folderOf(path), folderOf(belongsAt)];
  const movesFolder = isSkillFileName(path) && baseName(from) === baseName(to);
  const moves = movesFolder ? movesWithFolder(path, belongsAt) : [{ from: path, to: belongsAt }];
  return { title: `Move it to ${belongsAt}`, edits: [], moves };
}

/** A copy kept for another tool, a sub-project's file, or an example inside a skill. */
function isDeliberate(definition: Definition, resolution: Resolution): boolean {
  const { reason, path } = definition;
  if (reason.cause === 'nested-project' || reason.cause === 'not-searched') return true;
  if (reason.cause === 'other-host' || reason.cause === 'location-off') {
    const hasCounterpart = namesakesOf(definition, resolution).some(
      ({ status, filePath }) => status === 'active' && filePath,
    );
    return hasCounterpart || (reason.cause === 'other-host' && isInHome(path));
  }
  return foldersAbove(folderOf(path)).some(
    (folder) => definitionAt(resolution, `${folder}/${SKILL_FILE}`)?.locationId,
  );
}

export const wrongLocation: Rule<Facts> = {
  id: 'wrong-location',
  title: 'A definition where the host does not look',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'Hosts look in fixed folders, at a fixed depth, for exact file names. A file one folder ' +
    "too deep, with the wrong letter case or extension, or in another host's folder, is never " +
    'opened.',
  example(sample) {
    const path = sample.path('skill');
    const text = sample.text('skill');
    return { bad: { [path.replace('SKILL', 'skill')]: text }, good: { [path]: text } };
  },

  *checkStanding(definition, resolution) {
    const { status, locationId, belongsAt, path, headerState, reason, evidence } = definition;
    const isMisplaced =
      locationId === null || (status === 'skipped' && reason.cause === 'location-off');
    const isPrompt =
      definition.kind === 'agent' &&
      !definition.refusal &&
      (isMarkdown(path) || isToml(path)) &&
      !isNotes(path);
    // A file with no header and an ordinary name is somebody's notes.
    if (!isMisplaced || (headerState === 'missing' && !isSkillFileName(path) && !isPrompt)) return;
    const isIntended = isDeliberate(definition, resolution);
    yield {
      severity: isIntended ? 'note' : 'error',
      facts: { ...standingFactsOf(definition, resolution), belongsAt },
      evidence,
      fix: belongsAt && !isIntended ? moveTo(belongsAt, definition) : null,
    };
  },

  word(facts) {
    const orConvert = facts.reason.cause === 'other-host' ? ', or convert it' : '';
    return {
      message: `This file is never loaded. ${describeStanding(facts)}`,
      remedy: facts.belongsAt
        ? `Move it to \`${facts.belongsAt}\`${orConvert}.`
        : `Move it${facts.reason.cause === 'not-searched' ? '' : ', or convert it to the format that this host reads'}.`,
    };
  },
};
