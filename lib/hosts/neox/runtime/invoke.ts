import { namesAt, textOf } from '../../../formats/values';
import { ruling } from '../../../model/evidence';
import { only } from '../../../model/policy';
import type { Invocation, Invoked, Listed, NotInvoked, Scene } from '../../../model/runtime';
import { noSuchSkill } from '../../../model/runtime/passages';
import { parseJson } from '../../../util/json';
import { type DiskFiles, textAt } from '../../../workspace/files';
import { comparePaths, folderOf, isInHome } from '../../../workspace/paths';
import type { Options, Request, Traits } from '../options';

const NOT_ALLOWED = ruling('source', "It is not in the loaded skill's `neox.allowedTools`.");

function find(skills: readonly Listed[], name: string): Listed | undefined {
  const isLike = (other: string | null): boolean => other?.toLowerCase() === name.toLowerCase();
  return (
    skills.find((skill) => skill.name === name) ??
    skills.find(({ fields }) => namesAt(fields, 'neox.aliases')?.includes(name)) ??
    skills.find((skill) => isLike(skill.name) || isLike(textOf(skill.fields, 'name')))
  );
}

/** The text files beside a skill, down to one sub-folder. */
function supportingTexts(skillFile: string, files: DiskFiles): string[] {
  const prefix = `${folderOf(skillFile)}/`;
  return [...files.keys()]
    .filter((path) => path !== skillFile && path.startsWith(prefix))
    .sort(comparePaths)
    .flatMap((path) => {
      const [name, text] = [path.slice(prefix.length), textAt(files, path)];
      const isNear = /^([^./][^/]*\/)?[^./][^/]*$/.test(name);
      return isNear && text !== null ? `## ${name}\n\n${text}` : [];
    });
}

/** A project's or plugin's allowlist always binds; a user's only when it is marked `limited`. */
function isEnforced({ path, locationId }: Listed, files: DiskFiles): boolean {
  if (!isInHome(path) || locationId?.startsWith('plugin')) return true;
  const metadata = parseJson(textAt(files, `${folderOf(path)}/.neox-skill.json`) ?? '');
  return Object(metadata).trustLevel === 'limited';
}

export function invoke(
  { name, args }: Invocation<Request>,
  { skills, files }: Scene<Options, Traits>,
): Invoked<Request> | NotInvoked {
  const skill = find(skills, name);
  if (!skill) return noSuchSkill(name, 'source');
  const { filePath, fields, model, tools, dormancy } = skill;
  if (filePath === null) return { definition: skill, template: null };
  const globs = namesAt(fields, 'paths')?.filter(Boolean) ?? [];

  const binds = Boolean(tools?.length) && isEnforced(skill, files);
  const effort = textOf(fields, 'effort')?.match(/^(low|medium|high|max)$/)?.[0];
  const sections = [
    args && `Arguments: ${args}`,
    model && `Suggested model: ${model}`,
    effort && `Suggested effort: ${effort}`,
    !binds && tools?.length && `Suggested tools: ${tools.join(', ')}`,
    skill.body,
    ...supportingTexts(filePath, files),
  ];
  return {
    definition: skill,
    template: [sections.filter(Boolean).join('\n\n')],
    dormancy: dormancy && { globs, ruling: dormancy },
    denials: binds && tools ? [only(tools, NOT_ALLOWED)] : [],
  };
}
