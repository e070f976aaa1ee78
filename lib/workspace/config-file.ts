import { normalize } from 'pathe';
import { parseJson } from '../util/json';
import { type DiskFiles, type FileChange, textAt, textFile } from './files';
import { followerOf, type Move } from './moves';

/** Rolecall's own settings for a workspace: an ordinary file at the project root. */
export const CONFIG_FILE = 'rolecall.json';

/** Equal for every way to write one path: with `./`, with backslashes, in any Unicode form. */
export function pathKeyOf(path: string): string {
  return normalize(path).normalize('NFC');
}

/** A `path` of an entry, and the list of `ignore`. */
const PATHS = /"path"\s*:\s*"(?:[^"\\]|\\.)*"|"ignore"\s*:\s*\[(?:[^"\]]|"(?:[^"\\]|\\.)*")*\]/g;
const VALUE = /(?<=[:[,]\s*)"(?:[^"\\]|\\.)*"/g;

/** The edit that lets the paths in `rolecall.json` follow their files. The rest keeps its bytes. */
export function configAfterMoves(files: DiskFiles, moves: readonly Move[]): FileChange[] {
  const text = textAt(files, CONFIG_FILE);
  const follow = followerOf(moves);
  if (text === null || follow(CONFIG_FILE) !== CONFIG_FILE) return [];

  function followed(quoted: string): string {
    const path = pathKeyOf(String(parseJson(quoted)));
    return follow(path) === path ? quoted : JSON.stringify(follow(path));
  }
  const edited = text.replace(PATHS, (field) => field.replace(VALUE, followed));
  return edited === text ? [] : [{ path: CONFIG_FILE, content: textFile(edited) }];
}
