import {
  type BundledLanguage,
  bundledLanguages,
  createCssVariablesTheme,
  getSingletonHighlighter,
  type ThemedToken,
} from 'shiki';

/** Its colours are variables, so that code follows the site's palette in both themes. */
const theme = createCssVariablesTheme({ name: 'rolecall', variablePrefix: '--code-' });

/** The coloured tokens of each line. A language that Shiki does not know stays plain. */
export async function highlight(code: string, language: string): Promise<ThemedToken[][]> {
  const lang = Object.hasOwn(bundledLanguages, language) ? (language as BundledLanguage) : 'text';
  // Markdown colours its frontmatter only when YAML is loaded too.
  const highlighter = await getSingletonHighlighter({ themes: [theme], langs: ['yaml', lang] });
  return highlighter.codeToTokensBase(code, { lang, theme });
}
