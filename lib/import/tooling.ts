const TOOLING =
  /(?:^|\/)(?:\.git|\.hg|\.svn|node_modules|\.venv|__pycache__|__MACOSX|\.DS_Store)(?:\/|$)/;

/** The version-control or dependency folder that `path` is or lies in. An import never enters one. */
export function toolingFolderOf(path: string): string | null {
  const match = TOOLING.exec(path);
  return match && path.slice(0, match.index + match[0].length);
}
