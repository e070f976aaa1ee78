/** Rolecall's own settings for a workspace: an ordinary file at the project root. */
export const CONFIG_FILE = 'rolecall.json';
