// Many definitions have only a name and a description, so their wording must tell their kind.

export interface Wording {
  name: string;
  description: string;
  text: string;
}

interface Hint {
  part: keyof Wording;
  pattern: RegExp;
  /** Above zero for a sub-agent, below for a skill. A key that only one kind has counts 1. */
  weight: number;
}

const HINTS: readonly Hint[] = [
  // A sub-agent's body is a system prompt, which mostly opens by saying who the reader is.
  { part: 'text', pattern: /^(?:You(?: are|['’]re)|I am) |^---\s{1,9}You /m, weight: 1.5 },
  // A sub-agent is named for who it is, and a skill for what it does.
  { part: 'name', pattern: /(?:[eo]r|ist|architect|analyst|expert|agent|\bpro)$/i, weight: 1.5 },
  { part: 'description', pattern: /\bthis (?:sub-?)?agent\b|proactively|<example>/i, weight: 1.5 },
  { part: 'description', pattern: /\b(?:expert|specialist|specializ)/i, weight: 0.5 },
  { part: 'description', pattern: /\bthis skill\b/i, weight: -2 },
  {
    part: 'text',
    pattern: /\bthis skill\b|\$ARGUMENTS|^#+ When to (?:use|activate)/im,
    weight: -1.5,
  },
];

/** With no hint either way, a definition is taken for a skill. */
const UNHINTED = -0.25;

/** How much more the wording sounds like a sub-agent's than like a skill's. */
export function agentLeaning(wording: Wording): number {
  return HINTS.filter(({ part, pattern }) => pattern.test(wording[part])).reduce(
    (sum, { weight }) => sum + weight,
    UNHINTED,
  );
}
