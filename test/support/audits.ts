import { auditOfSession, changesOfSession } from '@/lib/assist/audits';
import { situationOf } from '@/lib/resolve/situation';
import { sessionOf } from '@/lib/session/session';
import { textFile, textFiles } from '@/lib/workspace/files';

export function sessionWith(texts, host = 'claude-code', options = {}) {
  return sessionOf(situationOf(host, options, textFiles(texts)));
}

export function auditWith(texts, host, options) {
  return auditOfSession(sessionWith(texts, host, options));
}

/** `before` is laid over `texts`. There, null is no file. */
export function changesWith(texts, before, host, options) {
  const toEarlier = Object.entries(before).map(([path, text]) => ({
    path,
    content: text === null ? null : textFile(text),
  }));
  return changesOfSession(sessionWith(texts, host, options), toEarlier);
}
