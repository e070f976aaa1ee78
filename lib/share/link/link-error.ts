import { UsageError } from '../../util/usage-error';
import { formatNumber } from '../../util/wording';
import { formatBytes, LIMITS } from '../../workspace/limits';

export const LINK_CAPACITY = `${formatBytes(LIMITS.linkBytes)} or ${formatNumber(LIMITS.importFiles)} files`;

const FAULTS = {
  'cut-off':
    'This link is cut off, as chat tools often do to long ones. Ask for it again, or for the zip.',
  damaged: 'This link is damaged: it was changed on its way here. Ask for it again.',
  oversized: `This link is too large: it unpacks to more than ${LINK_CAPACITY}.`,
  newer: 'This link was made by a newer version of Rolecall. Open it there, or update this copy.',
};

export class LinkError extends UsageError {
  constructor(readonly fault: keyof typeof FAULTS) {
    super(FAULTS[fault]);
  }
}
