import { ruling } from '../../../model/evidence';
import { SKILL_FILE } from '../../../model/location';
import type { Invocation, Invoked, Listed, NotInvoked, Scene } from '../../../model/runtime';
import { noSuchSkill } from '../../../model/runtime/passages';
import { type DiskFiles, textAt } from '../../../workspace/files';
import { baseName, comparePaths, folderOf } from '../../../workspace/paths';
import { readFields } from '../line-readers';
import { type Options, type Request, SKILL_LENGTH, type Traits } from '../options';

const NAME_ONLY = ruling('documented', 'Picking a skill puts only its name in the prompt.');
const MENTION = ruling(
  'documented',
  "A mention tells the parent to spawn the agent. Its body stays out of the parent's prompt.",
);

function shortened(body: string): string {
  const rest = body.length - SKILL_LENGTH;
  return rest > 0
    ? `${body.slice(0, SKILL_LENGTH)}\n[${rest} more characters are left out.]`
    : body;
}

/** Of folders that differ in letter case alone, the lists show the last and loading takes the first. */
function bodyLoaded({ path, body }: Listed, files: DiskFiles): string {
  const root = `${folderOf(folderOf(path))}/`;
  const isTwin = (other: string): boolean =>
    other.toLowerCase() === path.toLowerCase() &&
    other.startsWith(root) &&
    baseName(other) === SKILL_FILE;
  const [first = path] = [...files.keys()].filter(isTwin).sort(comparePaths);
  const text = first === path ? null : textAt(files, first);
  return text === null ? body : readFields(text).body;
}

function inMenu(definitions: readonly Listed[], name: string): Listed | undefined {
  return definitions.find(
    (entry) => !entry.hiddenFromUser && (entry.menuEntry ?? entry).name.toLowerCase() === name,
  );
}

export function invoke(
  { by, name, args }: Invocation<Request>,
  { skills, agents, files }: Scene<Options, Traits>,
): Invoked<Request> | NotInvoked {
  const wanted = name.trim().toLowerCase();
  if (by === 'model') {
    const skill = skills.find(({ identity }) => identity.toLowerCase() === wanted);
    if (!skill) return noSuchSkill(name, 'documented');
    return {
      definition: skill,
      template: skill.filePath === null ? null : [shortened(bodyLoaded(skill, files))],
    };
  }

  const skill = inMenu(skills, wanted);
  const definition = skill ?? inMenu(agents, wanted);
  if (!definition) {
    const text = `Nothing in the \`/\` menu is called \`${name}\`.`;
    return { refusal: ruling('documented', text), exists: false };
  }
  const order = skill
    ? `Call load_skill with the name "${definition.name}", and follow it.`
    : `Call spawn_subagent with agentName "${definition.name}".`;
  return {
    definition,
    template: [`${order}\n\n${args}`.trim()],
    isStandIn: true,
    remarks: [skill ? NAME_ONLY : MENTION],
  };
}
