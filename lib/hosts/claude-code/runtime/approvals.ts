import { ruling } from '../../evidence';
import type { Briefing } from '../../runtime';
import type { PermissionMode } from '../options';

const PROTECTED = /^(~|\.git|\.claude)\//;

const ASKS = ruling(
  'documented',
  'You are asked first, unless a rule approves it. A dry run takes the answer to be yes.',
);
const ASKS_TO_LEAVE = ruling('assumed', 'You are asked before it uses a path outside the project.');
const STAYS = ruling(
  'assumed',
  'A path outside the project would need approval, which `dontAsk` mode refuses.',
  'permissionMode',
);

/** Which calls wait for the user in a permission mode. */
export function approvalsIn(mode: PermissionMode): Partial<Briefing> {
  if (mode === 'dontAsk') return { confinement: STAYS };
  if (mode === 'auto' || mode === 'bypassPermissions') return {};
  return {
    remarks: [ASKS_TO_LEAVE],
    asksFirst(effect, paths) {
      const acceptsEdits = mode === 'acceptEdits' && effect !== 'shell';
      const isGuarded = (path: string): boolean => !acceptsEdits || PROTECTED.test(path);
      return effect === 'network' || paths.some(isGuarded) ? ASKS : null;
    },
  };
}
