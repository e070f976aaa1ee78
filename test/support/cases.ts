import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'yaml';
import { situationOf } from '@/lib/resolve/situation';
import { textFiles } from '@/lib/workspace/files';
import { textsOfCase } from './case-files';

const FOLDER = new URL('../cases/', import.meta.url);

export function loadCases(name) {
  return parse(readFileSync(new URL(`${name}.yaml`, FOLDER), 'utf8'));
}

/** The cases of every file that name their host and have any of these keys. */
export function casesWith(...keys) {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.yaml'))
    .flatMap((file) => loadCases(basename(file, '.yaml')))
    .filter((testCase) => testCase.host && keys.some((key) => key in testCase));
}

export function situationOfCase(testCase, options = {}) {
  return situationOf(
    testCase.host,
    { ...testCase.options, ...options },
    textFiles(textsOfCase(testCase)),
  );
}
