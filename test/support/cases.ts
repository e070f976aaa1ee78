import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'yaml';
import { situationOf } from '@/lib/resolve/situation';
import { textFiles } from '@/lib/workspace/files';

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

function filesOfCase({ files = {}, generate }) {
  const texts = { ...files };
  for (let n = 1; n <= (generate?.count ?? 0); n++) {
    const fill = (text) => text.replaceAll('{n}', String(n).padStart(2, '0'));
    texts[fill(generate.path)] = fill(generate.content);
  }
  return textFiles(texts);
}

export function situationOfCase(testCase, options = {}) {
  return situationOf(testCase.host, { ...testCase.options, ...options }, filesOfCase(testCase));
}
