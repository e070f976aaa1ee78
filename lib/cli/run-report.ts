import { EVIDENCE_LABELS } from '../model/evidence';
import type { Ability, Probe } from '../sandbox/probe';
import type { Change, Outcome, Run, Step, Transcript } from '../sandbox/result';
import { describeIsolation, type Miss } from '../sandbox/result';
import { counted, spelledOut } from '../util/wording';
import { colors } from './output';

const ARGUMENTS_LENGTH = 70;

const PAINTS: Record<Outcome | Ability['verdict'], (text: string) => string> = {
  done: colors.green,
  failed: colors.yellow,
  denied: colors.red,
  stopped: colors.yellow,
  unsimulated: colors.dim,
  can: colors.green,
  cannot: colors.red,
  maybe: colors.yellow,
};

function because({
  reason,
  evidence,
  citation,
}: Pick<Step, 'reason' | 'evidence' | 'citation'>): string {
  const sources = [
    citation && `${citation.path}:${citation.line}`,
    evidence && EVIDENCE_LABELS[evidence],
  ];
  const note = sources.filter(Boolean).join(', ');
  return `${spelledOut(reason)}${note && colors.dim(` (${spelledOut(note)})`)}`;
}

function heading({ ok, label, model, reason, evidence }: Run): string {
  const name = colors.bold(spelledOut(label));
  if (ok) return `${name} on ${spelledOut(model ?? 'no model')}`;
  return `${name} ${colors.red('does not start.')} ${because({ reason, evidence, citation: null })}`;
}

export function probeLines({ runs, abilities }: Probe): string[] {
  const width = Math.max(...abilities.map(({ label }) => label.length));
  const rows = abilities.map((ability) => {
    const { verdict, label, needsApproval } = ability;
    const word = needsApproval ? 'asks' : verdict.replace('maybe', 'unknown');
    return `  ${PAINTS[verdict](word.padEnd(7))}  ${label.padEnd(width)}  ${because(ability)}`;
  });
  return [...runs.map(heading), ...rows];
}

function stepLines(step: Step): string[] {
  const { outcome, tool, args, isSupplied, asks, citation } = step;
  const json = JSON.stringify(args);
  const shown = json.length > ARGUMENTS_LENGTH ? `${json.slice(0, ARGUMENTS_LENGTH)}…` : json;
  const word = asks && outcome === 'done' ? 'asks, done' : outcome;
  const line = `  ${PAINTS[outcome](word.padEnd(11))}  ${spelledOut(tool)} ${colors.dim(spelledOut(shown))}`;
  const isPlain = outcome === 'done' && !isSupplied && !asks && !citation?.path.endsWith('.json');
  return isPlain ? [line] : [line, `${' '.repeat(15)}${because(step)}`];
}

function changeLine({ path, before, after }: Change): string {
  const verb = (before === null && 'added') || (after === null && 'deleted') || 'changed';
  return `${verb} ${spelledOut(path)}`;
}

function missLine(label: string, { run, step, message }: Miss): string {
  const place = step === null ? `run ${run}` : `run ${run}, step ${step}`;
  return `${label} ${place}: ${spelledOut(message)}`;
}

export function scenarioLines({
  runs,
  changes,
  conflicts,
  misses,
  warnings,
}: Transcript): string[] {
  const isolation = describeIsolation(runs);
  const steps = runs.reduce((sum, run) => sum + run.steps.length, 0);
  return [
    ...runs.flatMap((run, index) => [
      `Run ${index}: ${heading(run)}`,
      ...run.steps.flatMap(stepLines),
      '',
    ]),
    ...(isolation ? [spelledOut(isolation)] : []),
    ...changes.map(changeLine),
    ...conflicts.map(
      (path) => `${colors.yellow('conflict')} parallel runs wrote ${spelledOut(path)}`,
    ),
    ...warnings.map((warning) => missLine(colors.yellow('warning'), warning)),
    ...misses.map((miss) => missLine(colors.red('missed'), miss)),
    `${counted(steps, 'step')}, ${counted(changes.length, 'file')} changed in the copy, ${counted(misses.length, 'expectation')} missed.`,
  ];
}
