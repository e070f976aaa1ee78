import { toast } from '@/components/ui/toast';
import { applyChanges } from '@/components/workspace/actions';
import { callEngineForChanges } from '@/components/workspace/engine/client';
import { workspaceStore } from '@/components/workspace/store';
import type { WordedFinding } from '@/lib/check/finding';
import type { Fixed } from '@/lib/check/fixing/fix-all';
import type { RuleSwitch } from '@/lib/check/switches';
import { configAfterMoves } from '@/lib/workspace/config-file';
import { followerOf } from '@/lib/workspace/moves';

export function rulePath({ rule }: Pick<WordedFinding, 'rule'>): string {
  return `/docs/rules/${rule}/`;
}

function showFailure({ message }: Error): void {
  toast(message, { tone: 'error' });
}

/** One undo step, which follows the open file if it moves. */
export function commitFixes({ changes, moves }: Omit<Fixed, 'fixed'>, message: string): void {
  const { openPath, files } = workspaceStore.getState();
  applyChanges([...changes, ...configAfterMoves(files, moves)], {
    message,
    open: followerOf(moves)(openPath ?? ''),
  });
}

export function applyFix(finding: WordedFinding): Promise<void> {
  return callEngineForChanges('fixOf', finding).then((fixed) => {
    if (fixed) commitFixes(fixed, `Fixed: ${finding.fix?.title}.`);
  }, showFailure);
}

export function switchRule(target: RuleSwitch, state: 'off' | 'on'): Promise<void> {
  return callEngineForChanges('ruleSwitched', target, state).then((change) => {
    const access = target.path === null ? 'the workspace' : `\`${target.path}\``;
    applyChanges([change], { message: `\`${target.rule}\` is now ${state} for ${access}.` });
  }, showFailure);
}
