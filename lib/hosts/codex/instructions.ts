import { cwdPrefixes } from '../../model/common';
import { ruling } from '../../model/evidence';
import {
  firstOnly,
  type InstructionFile,
  instructionsAt,
  passedOver,
} from '../../model/instructions';
import { formatNumber } from '../../util/wording';
import type { DiskFiles } from '../../workspace/files';
import { type Options, settingsOf } from './options';

export const INSTRUCTION_BYTES = 32_768;

const NAMES = ['AGENTS.override.md', 'AGENTS.md'];

export const instructionGlobs = NAMES.flatMap((name) => [`**/${name}`, `~/.codex/${name}`]);

const UNTRUSTED = ruling('ran', 'The project is marked as untrusted.');

/** The first that exists, even if it is empty. */
function firstIn(files: DiskFiles, prefix: string, names: readonly string[]): InstructionFile[] {
  const [first, ...others] = instructionsAt(files, names, 'ran', prefix);
  if (!first) return [];
  return [
    first,
    ...others.map((file) => passedOver(file, ruling('ran', `\`${first.path}\` is read instead.`))),
  ];
}

export function instructions(files: DiskFiles, options: Options): InstructionFile[] {
  const { instructionNames, instructionBytes = INSTRUCTION_BYTES } = settingsOf(options);
  const overBudget = ruling(
    'ran',
    `The project's files share ${formatNumber(instructionBytes)} bytes.`,
  );
  let room = instructionBytes;
  const project = cwdPrefixes(options.cwd)
    .reverse()
    .flatMap((prefix) => firstIn(files, prefix, [...NAMES, ...instructionNames]))
    .map((file) => {
      if (options.trust === 'untrusted') return passedOver(file, UNTRUSTED);
      const bytes = new TextEncoder().encode(file.text);
      const kept = bytes.subarray(0, room);
      room -= kept.length;
      return kept.length === bytes.length
        ? file
        : { ...file, text: new TextDecoder().decode(kept), loss: overBudget };
    });
  return [...firstOnly(instructionsAt(files, NAMES, 'ran', '~/.codex'), 'ran'), ...project];
}
