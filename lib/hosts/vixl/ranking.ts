import {
  amended,
  byFolder,
  type Candidate,
  type Candidates,
  inSteps,
  isActive,
  refused,
  replaceRivals,
  screen,
  settled,
  settleTwins,
} from '../../model/ranking';
import { isMode, type Options, type Traits } from './options';

const CRASHES_LISTING = 'crashes the listing of this whole folder.';

function loseCrashedFolders(candidates: Candidates<Traits>): Candidates<Traits> {
  return byFolder(candidates).flatMap((folder) => {
    const culprit = folder.find(({ definition }) => definition.refusal?.spreads)?.definition.path;
    if (culprit === undefined) return folder;
    const reason = { cause: 'taken-down', culprit, rule: CRASHES_LISTING } as const;
    const isLost = (one: Candidate): boolean => isActive(one) && !one.definition.refusal;
    return folder.map((one) => (isLost(one) ? settled(one, 'skipped', reason, 'assumed') : one));
  });
}

/** The listing has given an unreadable file its name and its place in the `/` menu by now. */
function dropUnreadable(candidates: Candidates<Traits>): Candidates<Traits> {
  return candidates.map((candidate) => {
    const { refusal, reason, hiddenFromUser } = candidate.definition;
    if (refusal?.cause !== 'unreadable' || reason.cause === 'link') return candidate;
    return amended(refused(candidate), { userInvocable: hiddenFromUser === null });
  });
}

/** A skill named after a chat mode loses to that mode, and the model is still told of it. */
function listModeSkills(candidates: Candidates<Traits>): Candidates<Traits> {
  return candidates.map((candidate) => {
    const { kind, status, reason, filePath, traits } = candidate.definition;
    const isListed =
      kind === 'skill' && filePath && status !== 'disabled' && reason.cause !== 'link';
    return isListed && isMode(traits.id) ? amended(candidate, { modelInvocable: true }) : candidate;
  });
}

export const rank = inSteps<Options, Traits>(
  screen({ comesLater: ({ refusal }) => refusal?.cause === 'unreadable' }),
  loseCrashedFolders,
  settleTwins,
  replaceRivals(),
  dropUnreadable,
  listModeSkills,
);
