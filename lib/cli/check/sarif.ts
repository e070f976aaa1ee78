import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { version } from '../../../package.json';
import { RULES } from '../../check/rules';
import type { Located } from './located';

function uriOf(path: string): string {
  return path.startsWith('/')
    ? pathToFileURL(path).href
    : path.split('/').map(encodeURIComponent).join('/');
}

/** In a SARIF message, brackets would start a link and braces a placeholder. */
function plain(text: string): string {
  return text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

/** Stays the same while lines move. Findings of one rule on equal lines are told apart by a count. */
function fingerprinter(): (finding: Located) => string {
  const counts = new Map<string, number>();
  return ({ rule, repositoryPath, source }) => {
    const hash = createHash('sha256')
      .update(`${rule}\n${repositoryPath}\n${source}`)
      .digest('hex')
      .slice(0, 16);
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash}:${counts.get(hash)}`;
  };
}

/** A SARIF 2.1.0 log. Its levels have the same names as our severities. */
export function sarifOf(findings: readonly Located[]): object {
  const rules = RULES.filter(({ id }) => findings.some(({ rule }) => rule === id));
  const fingerprintOf = fingerprinter();
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
    level: finding.severity,
    message: { text: plain(`${finding.message} ${finding.remedy}`) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: uriOf(finding.repositoryPath) },
          region: {
            startLine: finding.line,
            startColumn: finding.column,
            endLine: finding.endLine,
            endColumn: finding.endColumn,
          },
        },
      },
    ],
    // The one key that GitHub reads.
    partialFingerprints: { primaryLocationLineHash: fingerprintOf(finding) },
    properties: { host: finding.host, hosts: finding.hosts, evidence: finding.evidence },
  }));
  const descriptors = rules.map(({ id, title, explanation, severity }) => ({
    id,
    shortDescription: { text: title },
    fullDescription: { text: plain(explanation) },
    help: { text: plain(explanation), markdown: explanation },
    defaultConfiguration: { level: severity },
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'rolecall', version, rules: descriptors } },
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
}
