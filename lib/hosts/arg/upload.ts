import type { Upload } from '../../model/host';

// biome-ignore lint/suspicious/noTemplateCurlyInString: the shell fills these in
const WORKSPACE = '${ARG_API_URL:-https://api.arg.ai}/api/workspaces/${ARG_WORKSPACE_ID:?}';

/** Leaves no quote in it, so that it is safe between single ones. */
function queryFor(path: string): string {
  const query = new URLSearchParams({ path: `/${path}` }).toString();
  return query.replaceAll('+', '%20').replaceAll('%2F', '/');
}

/** One line of printable ASCII, which can neither end the here-document nor drive a terminal. */
function bodyFor(content: string): string {
  return JSON.stringify({ content }).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const upload: Upload = {
  explanation:
    'Set `ARG_API_KEY` and `ARG_WORKSPACE_ID` first. Each command replaces any file at its path.',
  command: (path, text) =>
    [
      `curl --fail --silent --show-error -X PUT "${WORKSPACE}"'/files/content?${queryFor(path)}' \\`,
      `  -H "X-API-Key: \${ARG_API_KEY:?}" -H 'Content-Type: application/json' \\`,
      `  --data-binary @- <<'JSON'`,
      bodyFor(text),
      'JSON',
    ].join('\n'),
};
