import { join } from 'pathe';
import { type DiskFiles, textAt } from '../workspace/files';
import { folderOf, isInHome } from '../workspace/paths';
import { folderPrefix } from './common';
import type { Evidence, Ruling } from './evidence';

/** A file of standing instructions, such as `AGENTS.md`, that exists in the workspace. */
export interface InstructionFile {
  path: string;
  /** What reaches the main agent, after any cut; empty when the file is passed over. */
  text: string;
  evidence: Evidence;
  /** Why all or part of it does not reach the agent. */
  loss: Ruling | null;
  /** Set when it is only held back until it is needed, as its author asked. */
  isOnDemand?: boolean;
}

export function instructionsAt(
  files: DiskFiles,
  paths: readonly string[],
  evidence: Evidence,
  folder = '',
): InstructionFile[] {
  return paths.flatMap((inner) => {
    const path = `${folderPrefix(folder)}${inner}`;
    const text = textAt(files, path);
    return text === null ? [] : [{ path, text, evidence, loss: null }];
  });
}

export function passedOver(file: InstructionFile, loss: Ruling): InstructionFile {
  return { ...file, text: '', loss };
}

/** Keeps the first file that is not blank, and passes over the rest. */
export function firstOnly(
  found: readonly InstructionFile[],
  evidence: Evidence,
): InstructionFile[] {
  const winner = found.find((file) => file.text.trim() !== '');
  const loss = { text: `\`${winner?.path}\` is read instead.`, evidence };
  return found.map((file) => (!winner || file === winner ? file : passedOver(file, loss)));
}

function importsOf({ path, text }: InstructionFile): string[] {
  const prose = text.replace(/```[\s\S]*?(```|$)|`[^`\n]*`/g, '');
  return [...prose.matchAll(/(?<=^|\s)@(\S+)/g)].map(([, target = '']) =>
    isInHome(target) ? target : join(folderOf(path), target),
  );
}

/** Each file once, followed by those that it names as `@path`. */
export function withImports(
  direct: readonly InstructionFile[],
  mostHops: number,
  open: (paths: string[]) => InstructionFile[],
): InstructionFile[] {
  const seen = new Set<string>();
  function follow(file: InstructionFile, hops: number): InstructionFile[] {
    if (seen.has(file.path)) return [];
    seen.add(file.path);
    const imported = hops < mostHops ? open(importsOf(file)) : [];
    return [file, ...imported.flatMap((next) => follow(next, hops + 1))];
  }
  return direct.flatMap((file) => follow(file, 0));
}
