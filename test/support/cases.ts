import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { situationOf } from '@/lib/resolve/situation';
import { textFiles } from '@/lib/workspace/files';

export function loadCases(name) {
  return parse(readFileSync(new URL(`../cases/${name}.yaml`, import.meta.url), 'utf8'));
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
