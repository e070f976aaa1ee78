// Why a definition has its status, as facts, and the one place that puts them into words.

import { KIND_LABELS, type Kind, type Refusal } from './declaration';
import { SKILL_FILE } from './location';

/** The file lies in a folder that the host does not look in. `home` is where it does look. */
interface Elsewhere {
  host: string;
  root: string;
  kind: Kind;
  home: string | null;
}

export type Reason =
  /** `pattern` is null for a built-in. `listedIn` is the manifest that names the file. */
  | { cause: 'found'; pattern: string | null; listedIn?: string }
  | { cause: 'twin'; winner: string; order: 'first' | 'last' }
  /** `places` are the winner's and the loser's; null where one rank holds both. */
  | { cause: 'outranked'; winner: string; places: [string, string] | null; rule?: string }
  | { cause: 'merged'; winner: string }
  | { cause: 'race'; winner: string }
  | { cause: 'same-id'; winner: string; rule: string }
  | { cause: 'taken-down'; culprit: string; rule: string }
  | { cause: 'link'; link: string }
  | { cause: 'link'; sameFileAs: string }
  | { cause: 'wrong-depth'; host: string; isTooDeep: boolean; pattern: string }
  /** With no `extensions`, the host reads one file name alone. */
  | { cause: 'wrong-file-name'; host: string; found: string; extensions?: readonly string[] }
  | ({ cause: 'wrong-folder-name' } & Elsewhere)
  | ({ cause: 'other-host'; owner: string | null } & Elsewhere)
  | ({ cause: 'nested-project'; cwd: string } & Elsewhere)
  | { cause: 'link-as-text'; target: string }
  | { cause: 'switched-off' }
  /** A rule of the host's own, in the words of its declaration. */
  | {
      cause:
        | Refusal['cause']
        | 'not-read'
        | 'not-searched'
        | 'not-listed'
        | 'plugin-refused'
        | 'hidden-by-skill'
        | 'location-off'
        | 'over-limit'
        | 'turned-off';
      rule: string;
    };

export type Cause = Reason['cause'];

function describeOutranked({ winner, places, rule }: Reason & { cause: 'outranked' }): string {
  const holder = `\`${winner}\` has the same name`;
  if (rule) return `${holder}. ${rule}`;
  return places
    ? `${holder}, and ${places[0]} outranks ${places[1]}.`
    : `${holder}, and plugins rank in the order of their paths.`;
}

function describeFileName({
  host,
  found,
  extensions,
}: Reason & { cause: 'wrong-file-name' }): string {
  if (!extensions) {
    return `It is named \`${found}\`, and ${host} reads only \`${SKILL_FILE}\`, letter for letter.`;
  }
  const endings = extensions.map((extension) => `\`${extension}\``).join(' or ');
  return `It ends in \`${found || 'nothing'}\`, and ${host} reads only files that end in ${endings}.`;
}

function describeElsewhere({ host, root, kind, home }: Elsewhere, owner?: string | null): string {
  const unread = `${host} does not look in \`${root}/\`${owner ? `, which ${owner} reads` : ''}.`;
  return home ? `${unread} Its ${KIND_LABELS[kind]}s go in \`${home}/\`.` : unread;
}

/** One or two sentences. Text in backticks is code. */
export function describeReason(reason: Reason): string {
  switch (reason.cause) {
    case 'found': {
      const matches = reason.pattern ? `matches \`${reason.pattern}\`` : 'needs no file';
      const how = reason.listedIn ? `is listed in \`${reason.listedIn}\`` : matches;
      return `It ${how}, and nothing stronger has its name.`;
    }
    case 'twin':
      return `\`${reason.winner}\` has the same name in the same place, where the ${reason.order} path in order wins.`;
    case 'outranked':
      return describeOutranked(reason);
    case 'merged':
      return `\`${reason.winner}\` has the same name, and keeps whatever it does not set itself from this file.`;
    case 'same-id':
      return `\`${reason.winner}\` has the same id, which comes from the file's name. ${reason.rule}`;
    case 'race':
      return `\`${reason.winner}\` has the same name and usually wins, but the winner can change from one start to the next.`;
    case 'taken-down':
      return `\`${reason.culprit}\` ${reason.rule}`;
    case 'link':
      return 'link' in reason
        ? `\`${reason.link}\` is a symbolic link, which is not followed here.`
        : `It is the same file as \`${reason.sameFileAs}\`, which loads only once.`;
    case 'wrong-depth':
      return `It is ${reason.isTooDeep ? 'too deep' : 'not in a folder of its own'}: ${reason.host} reads only \`${reason.pattern}\`.`;
    case 'wrong-file-name':
      return describeFileName(reason);
    case 'wrong-folder-name':
      return describeElsewhere(reason);
    case 'other-host':
      return describeElsewhere(reason, reason.owner);
    case 'nested-project':
      return `From this working directory ${reason.host} does not look in \`${reason.root}/\`. A session started in ${reason.cwd ? `\`${reason.cwd}\`` : "the project's root"} does.`;
    case 'link-as-text':
      return `It is a text file that holds only the path \`${reason.target}\`, which is what git makes of a symbolic link where links are off.`;
    case 'switched-off':
      return 'It is switched off in this what-if, so the host does not see it.';
    default:
      return reason.rule;
  }
}
