// The commands that Claude Code runs without asking, because they only look.

function setOf(names: string): Set<string> {
  return new Set(names.split(/\s+/));
}

/** Each takes files after its flags. */
export const FILE_READERS =
  setOf(`ls cat head tail wc grep egrep rg find sort cut diff cmp stat du file
  tree jq nl tac rev od base64 md5sum sha1sum sha256sum comm paste strings hexdump column fold cd`);
const OTHER_READERS =
  setOf(`echo printf pwd tr df which type whoami date true false test sleep seq expr
  basename dirname realpath readlink uname id groups ps pgrep lsof netstat uptime free nproc cal locale
  history man fd`);
const GIT_READERS =
  setOf(`status diff log show blame grep ls-files rev-parse rev-list describe shortlog
  merge-base ls-remote cat-file for-each-ref`);

/** The other commands that it knows to be harmless, in these forms only. */
const HARMLESS_FORMS = [
  /^(hostname|node (-v|--version)|python3? --version|claude --help)$/,
  /^docker (ps|logs|images|inspect)( |$)/,
  /^git branch( (-[arv]+|--(all|list|remotes|show-current|verbose|sort=\S+|(no-)?merged( [^-]\S*)?|contains \S+)))*$/,
  /^git (branch|tag) (-l|--list)( |$)/,
  /^git (tag( --sort=\S+)?|remote( -v| --verbose)?|reflog( show.*| -.*)?|worktree list)$/,
  /^git (stash (list|show)|config --get)( |$)/,
  /^uniq( -\S+)*$/,
  /^sed -n (\d+(,\d+)?)?p(;(\d+(,\d+)?)?p)*( [^-]\S*)*$/,
  /^sed( -[Er])? s\/[^/]*\/[^/]*\/[gpi\d]*$/,
];

/** For each, the flags with which it writes or runs something. */
const ACTIVE_FLAGS: ReadonlyMap<string, RegExp> = new Map([
  ['sort', /^(-[a-z]*o|--output|--compress-program)/],
  ['tree', /^-o/],
  ['find', /^-(delete|exec|execdir|ok|okdir|fprint0?|fprintf|fls)$/],
  ['fd', /^(-[xX]|--exec)/],
  ['rg', /^--pre/],
  ['date', /^(-s|--set)/],
  ['git', /^--output|\{/],
]);

export function isReadOnly(words: readonly string[]): boolean {
  const [name = '', ...args] = words;
  if (args.some((arg) => ACTIVE_FLAGS.get(name)?.test(arg))) return false;
  if (FILE_READERS.has(name) || OTHER_READERS.has(name)) return true;
  if (name === 'git' && GIT_READERS.has(args[0] ?? '')) return true;
  return HARMLESS_FORMS.some((form) => form.test(words.join(' ')));
}
