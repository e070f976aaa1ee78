// Every check and its write are synchronous, so no other request can come between them.
import { existsSync, lstatSync, unlinkSync } from 'node:fs';
import { createTwoFilesPatch } from 'diff';
import { SKILL_FILE } from '../../model/location';
import { isKeptPrivate, servablePaths } from '../../project/servable';
import { isMarkdown } from '../../resolve/place';
import { type BinaryFile, type FileContent, type TextFile, toBytes } from '../../workspace/files';
import { formatBytes, LIMITS } from '../../workspace/limits';
import { foldersAbove } from '../../workspace/paths';
import { versionOf } from '../../workspace/version';
import { diskPathOf, workspacePathOf } from '../disk';
import { readDiskFile } from '../read';
import { writablePath, writeWhole } from '../write';
import type { Project } from './project';
import { Refusal } from './refusal';

const MOST_CHANGED_LINES = 2000;

/** What the caller believes is on disk: a version, no file (`null`), or anything (`undefined`). */
export type Expected = string | null | undefined;

function isServable({ roots, writable }: Project, path: string): boolean {
  const skillFiles = foldersAbove(path)
    .map((folder) => `${folder}/${SKILL_FILE}`)
    .filter((skillFile) => existsSync(diskPathOf(roots, skillFile)));
  return writable.has(path) || servablePaths([path, ...skillFiles]).has(path);
}

function targetOf(project: Project, path: string): string {
  project.expire();
  if (!isServable(project, path)) {
    throw new Refusal(
      403,
      'Only definition, skill, instruction and settings files can be written.',
    );
  }
  const target = writablePath(project.roots, path);
  if (target === null) throw new Refusal(403, 'It is behind a link that leads outside the folder.');
  if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Refusal(403, 'It is a link that leads nowhere.');
  }
  const realPath = workspacePathOf(project.roots, target);
  const isLinked = target !== diskPathOf(project.roots, path);
  if (isLinked && (!isMarkdown(realPath) || isKeptPrivate(realPath))) {
    throw new Refusal(403, 'It is behind a link, and is not Markdown.');
  }
  return target;
}

function diffOf(path: string, onDisk: FileContent | null, wanted: FileContent | null): string {
  const [before = '', after = ''] = [onDisk, wanted].map((file) =>
    file?.type === 'text' ? file.text : undefined,
  );
  const options = { maxEditLength: MOST_CHANGED_LINES };
  return createTwoFilesPatch(path, path, before, after, 'on disk', 'yours', options) ?? '';
}

function checkUnchanged(
  path: string,
  target: string,
  expected: Expected,
  wanted: FileContent | null,
): void {
  const onDisk = existsSync(target) ? readDiskFile(target, LIMITS.definitionBytes) : null;
  if (onDisk?.type === 'unread') throw new Refusal(409, onDisk.reason);
  if (expected === undefined || expected === (onDisk && versionOf(onDisk))) return;
  const message = expected === null ? 'The file already exists.' : 'The file has changed on disk.';
  throw new Refusal(409, message, { diff: diffOf(path, onDisk, wanted) });
}

export function saveFile(
  project: Project,
  path: string,
  file: TextFile | BinaryFile,
  expected: Expected,
): void {
  const bytes = toBytes(file);
  if (bytes.length > LIMITS.definitionBytes) {
    throw new Refusal(413, `A file may be ${formatBytes(LIMITS.definitionBytes)} at most.`);
  }
  const target = targetOf(project, path);
  checkUnchanged(path, target, expected, file);
  writeWhole(target, bytes);
}

export function deleteFile(project: Project, path: string, expected: Expected): void {
  const target = targetOf(project, path);
  if (!existsSync(target)) throw new Refusal(404, 'There is no such file.');
  if (target !== diskPathOf(project.roots, path)) {
    throw new Refusal(403, 'Nothing is deleted through a link.');
  }
  checkUnchanged(path, target, expected, null);
  unlinkSync(target);
}
