export type Theme = 'light' | 'dark';

const STORAGE_KEY = 'rolecall.theme';
const PREFERS_DARK = '(prefers-color-scheme: dark)';

/** Runs before the first paint, and keeps `data-theme` on the user's choice or else the system's. */
export const THEME_SCRIPT = `{
  const system = matchMedia('${PREFERS_DARK}');
  system.onchange = () => {
    let chosen;
    try { chosen = localStorage.getItem('${STORAGE_KEY}') } catch {}
    document.documentElement.dataset.theme = chosen ?? (system.matches ? 'dark' : 'light');
  };
  system.onchange();
}`;

export function currentTheme(): Theme {
  return document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';
}

/** Switching back to the system's theme forgets the choice, so that the page follows it again. */
export function toggleTheme(): void {
  const theme = currentTheme() === 'dark' ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme;
  try {
    if (matchMedia(PREFERS_DARK).matches === (theme === 'dark'))
      localStorage.removeItem(STORAGE_KEY);
    else localStorage.setItem(STORAGE_KEY, theme);
  } catch {
    // With storage blocked, the choice lasts until the next load.
  }
}
