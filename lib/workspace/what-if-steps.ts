// The edits that a what-if is made of. They name files and hold none, so they outlive an edit.

import { type DiskFiles, type FileChange, textFile } from './files';
import { changesOfMoves, type Move, movesWithFolder } from './moves';
import { folderOf } from './paths';

export interface Transfer {
  type: 'move' | 'copy';
  from: string;
  to: string;
  /** Set for a skill, whose whole folder goes along. */
  withFolder: boolean;
}

export type Edit = Transfer | { type: 'create'; to: string; text: string };

export type Switch =
  { type: 'file-off'; path: string } | { type: 'scope-off'; locationId: string; pattern: string };

export type WhatIfStep = Edit | Switch;

export function isEdit(step: WhatIfStep): step is Edit {
  return 'to' in step;
}

/** The entries of `files` that are `path` or lie under it. */
export function filesAt(files: DiskFiles, path: string): DiskFiles {
  const inside = `${path}/`;
  return new Map([...files].filter(([other]) => other === path || other.startsWith(inside)));
}

export function movesOf({ from, to, withFolder }: Transfer): Move[] {
  return withFolder ? movesWithFolder(from, to) : [{ from, to }];
}

function transferChanges(files: DiskFiles, transfer: Transfer): FileChange[] {
  const { type, from, withFolder } = transfer;
  const changes = changesOfMoves(
    filesAt(files, withFolder ? folderOf(from) : from),
    movesOf(transfer),
  );
  return type === 'move' ? changes : changes.filter(({ content }) => content !== null);
}

/** None when the edit no longer applies, or would overwrite a file. */
export function changesOf(files: DiskFiles, edit: Edit): FileChange[] {
  const changes =
    edit.type === 'create'
      ? [{ path: edit.to, content: textFile(edit.text) }]
      : transferChanges(files, edit);
  const overwrites = changes.some(
    ({ path, content }) => content !== null && (files.has(path) || files.has(folderOf(path))),
  );
  return overwrites ? [] : changes;
}
