import { type CheckedWorkspace, examplesOf, type RuleExample } from '../check/examples';
import { type WordedFinding, worstFirst } from '../check/finding';
import type { Rule } from '../check/rule';
import { loadCommandParser } from '../model/command-line';
import { EVIDENCE_LABELS } from '../model/evidence';
import type { Host } from '../model/host';
import { type Example, playgroundHref } from './example';
import { code, hostLink, sentenceCase, table, withEvidence } from './generated/markdown';
import { docsHref, type Page } from './page';

const MOST_FILES_SHOWN = 2;

// Some examples have an inline command.
await loadCommandParser();

function exampleOf(
  host: Host,
  { files, options, findings }: CheckedWorkspace,
  rule?: Rule,
): Example {
  const faulty = findings.filter((finding) => finding.rule === rule?.id).map(({ path }) => path);
  return {
    hostId: host.id,
    options: { ...options },
    files,
    shown: [...new Set([...faulty, ...files.keys()])].slice(0, MOST_FILES_SHOWN),
    breaks: rule ? [rule.id] : [],
  };
}

/** An example, with the finding that it is there to show. */
type Case = RuleExample & { finding: WordedFinding };

function casesOf(rule: Rule): Case[] {
  return examplesOf(rule).flatMap((example) => {
    const finding = example.bad.findings.find((found) => found.rule === rule.id);
    return finding ? [{ ...example, finding }] : [];
  });
}

function hostRow(rule: Rule, { host, bad, finding }: Case): string[] {
  return [
    hostLink(host),
    sentenceCase(finding.severity),
    withEvidence(finding.message, finding.evidence),
    `[Open](${playgroundHref(exampleOf(host, bad, rule))})`,
  ];
}

export function rulePage(rule: Rule): Page {
  const cases = casesOf(rule);
  const [worst] = cases.toSorted((a, b) => worstFirst(a.finding, b.finding));
  if (!worst) throw new Error(`The example of ${rule.id} raises it on no host.`);
  const summary = [
    code(rule.id),
    sentenceCase(rule.severity),
    sentenceCase(EVIDENCE_LABELS[rule.evidence]),
  ];
  return {
    href: docsHref('rules', rule.id),
    title: rule.title,
    label: rule.id,
    description: rule.explanation,
    wide: false,
    comparesHosts: false,
    parts: [
      table(['Rule', 'At worst', 'Evidence'], [summary]),
      '## Bad',
      exampleOf(worst.host, worst.bad, rule),
      '## Good',
      exampleOf(worst.host, worst.good),
      '## On each host',
      table(
        ['Host', 'Severity', 'Finding', 'Example'],
        cases.map((entry) => hostRow(rule, entry)),
      ),
      `If it is meant, [turn the rule off](${docsHref('rules')}#turning-a-rule-off).`,
    ],
  };
}
