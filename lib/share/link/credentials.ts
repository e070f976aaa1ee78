export interface Credential {
  /** What it looks like, as a phrase. */
  kind: string;
  line: number;
  /** Enough of it to find it by, and too little to use. */
  excerpt: string;
}

const NOT_A_PLACEHOLDER = String.raw`(?![\w-]{0,40}(?:your|example|placeholder|xxxx))`;

/** Every repeat that can fail has a bound, so that the search stays linear. */
const SHAPES: Record<string, RegExp> = {
  'a private key': /-----BEGIN [A-Z ]{0,20}PRIVATE KEY/,
  'an AWS access key': /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  'a GitHub token': /\b(?:gh[opsur]_|github_pat_)\w{20,}/,
  'an access token': /\b(?:xox[abeprs]-|glpat-|npm_|hf_)(?=[\w-]{0,40}\d)[\w-]{16,}/,
  'an API key': /\b(?:sk-|[sr]k_(?:live|test)_|AIza)(?=[\w-]{0,40}[\dA-Z])[\w-]{16,}/,
  'a signed token': /(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10}/,
  'a password in an address': /:\/\/[\w.%+-]{1,64}:(?![$<{]|pass(?:word)?@)[^\s/@]{4,128}@/,
  'a secret': new RegExp(
    `(?:(?:api[_-]?key|access[_-]?key|secret|token|passw(?:or)?d)["']? {0,3}[:=] {0,3}["']?|bearer )` +
      String.raw`${NOT_A_PLACEHOLDER}(?=[\w+/-]{0,40}\d)(?=[\w+/-]{0,40}[a-z])[\w+/-]{12,}`,
    'i',
  ),
};

const EXCERPT_LENGTH = 10;

/** The lines that seem to hold a credential, one entry each. */
export function credentialsIn(text: string): Credential[] {
  const shapes = Object.entries(SHAPES).filter(([, shape]) => shape.test(text));
  if (shapes.length === 0) return [];
  return text.split('\n').flatMap((content, index) => {
    for (const [kind, shape] of shapes) {
      const found = shape.exec(content)?.[0];
      if (found) return { kind, line: index + 1, excerpt: `${found.slice(0, EXCERPT_LENGTH)}…` };
    }
    return [];
  });
}
