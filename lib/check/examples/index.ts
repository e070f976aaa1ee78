import { HOSTS } from '../../hosts/registry';
import type { Host } from '../../model/host';
import { situationOf } from '../../resolve/situation';
import { type FileContent, fromBytes, textFile } from '../../workspace/files';
import { check } from '../check';
import type { WordedFinding } from '../finding';
import type { Rule } from '../rule';
import { type ExampleFiles, Sample } from './sample';

export interface CheckedWorkspace {
  files: Map<string, FileContent>;
  options: object;
  findings: WordedFinding[];
}

export interface RuleExample {
  host: Host;
  bad: CheckedWorkspace;
  good: CheckedWorkspace;
}

function checked(host: Host, texts: ExampleFiles, options: object = {}): CheckedWorkspace {
  const files = new Map<string, FileContent>();
  for (const [path, content] of Object.entries(texts)) {
    files.set(path, typeof content === 'string' ? textFile(content) : fromBytes(content));
  }
  return { files, options, findings: check(situationOf(host.id, options, files)) };
}

/** A rule's example on each host where the bad workspace raises it, with what the engine finds. */
export function examplesOf(rule: Rule): RuleExample[] {
  return HOSTS.flatMap((host) => {
    const example = rule.example(new Sample(host));
    if (!example) return [];
    const bad = checked(host, example.bad, example.options);
    if (!bad.findings.some((finding) => finding.rule === rule.id)) return [];
    return [
      { host, bad, good: checked(host, example.good, example.goodOptions ?? example.options) },
    ];
  });
}
