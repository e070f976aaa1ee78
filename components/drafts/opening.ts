const HAS_DRAFTS = 'rolecall.hasDrafts';

/**
 * Runs before the first paint. When a link or a draft is about to replace the prerendered starter,
 * `data-opening` hides the view, so that nobody reads or edits the wrong file.
 */
export const OPENING_SCRIPT = `{
  let isOpening = /^#(v\\d|\\w+=)/.test(location.hash) || history.state?.rolecall?.fragment;
  try { isOpening ||= localStorage.getItem('${HAS_DRAFTS}') } catch {}
  if (isOpening) document.documentElement.dataset.opening = '';
}`;

export function endOpening(): void {
  delete document.documentElement.dataset.opening;
}

/** Only a hint for the script above, so storage that refuses it is no fault. */
export function noteDraftExists(): void {
  try {
    localStorage.setItem(HAS_DRAFTS, '1');
  } catch {}
}
