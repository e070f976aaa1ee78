// The one place where a finding's facts become sentences.
import type { Host } from '../model/host';
import type { Finding, WordedFinding } from './finding';
import type { Rule } from './rule';
import { RULES } from './rules';
import { describeCost } from './weighing/cost';

const RULES_BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));

const ONLY_ELSEWHERE =
  'It changes nothing here, but other tools that read this file can lose the whole header.';

export function worded(finding: Finding, host: Host): WordedFinding {
  const { facts, cost, ...rest } = finding;
  const rule = RULES_BY_ID.get(finding.rule) as Rule;
  const { message, remedy, revealed, harmless = ONLY_ELSEWHERE } = rule.word(facts, host);
  if (!rule.checkForm) return { ...rest, message, remedy, revealed };
  return {
    ...rest,
    message: `${message} ${cost ? describeCost(cost, host.name) : harmless}`,
    remedy,
  };
}
