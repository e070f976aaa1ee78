import type { ActionInputs } from '../../model/runtime/action';
import { childOf, pathFrom, workspacePath } from '../../model/runtime/places';
import type { Agent } from '../agent';
import { FOLDER } from '../disk/mock-disk';
import { failure } from '../halt';
import { diskOf, pathLimits } from './path-limits';

export function textAtPath(agent: Agent, path: string): string {
  const file = diskOf(agent).read(path);
  if (file.type === 'bytes') throw failure(`\`${workspacePath(path)}\` is not UTF-8 text.`);
  return file.text;
}

export function read({ paths, firstLine, lineCount }: ActionInputs['read'], agent: Agent): string {
  const start = Math.max((firstLine ?? 1) - 1, 0);
  const end = lineCount ? start + lineCount : undefined;
  const texts = paths.map((path) => {
    const text = textAtPath(agent, pathLimits(agent, path));
    const part =
      start === 0 && !end
        ? text
        : text
            .split(/(?<=\n)/)
            .slice(start, end)
            .join('');
    return paths.length > 1 ? `==> ${path} <==\n${part}` : part;
  });
  return texts.join('\n');
}

function marked(agent: Agent, real: string, name: string): string {
  return agent.disk.at(real) === FOLDER ? `${name}/` : name;
}

export function list({ path, showsHidden }: ActionInputs['list'], agent: Agent): string {
  const folder = agent.disk.realPath(pathLimits(agent, path));
  const paths = diskOf(agent)
    .namesIn(folder)
    .filter((name) => showsHidden || !name.startsWith('.'))
    .map((name) => childOf(folder, name));
  return paths.map((inner) => marked(agent, inner, pathFrom(agent.disk.cwd, inner))).join('\n');
}

export function tree({ path }: ActionInputs['tree'], agent: Agent): string {
  const disk = diskOf(agent);
  function linesFor(folder: string, indent: string): string[] {
    return disk.namesIn(folder).flatMap((name) => {
      const inner = childOf(folder, name);
      const below = agent.disk.at(inner) === FOLDER ? linesFor(inner, `${indent}  `) : [];
      return [`${indent}${marked(agent, inner, name)}`, ...below];
    });
  }
  return linesFor(agent.disk.realPath(pathLimits(agent, path)), '').join('\n');
}
