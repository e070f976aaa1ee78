import { shikiToMonaco } from '@shikijs/monaco';
import { createHighlighterCoreSync } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import json from 'shiki/langs/json.mjs';
import markdown from 'shiki/langs/markdown.mjs';
import toml from 'shiki/langs/toml.mjs';
import yaml from 'shiki/langs/yaml.mjs';
import dark from 'shiki/themes/github-dark-default.mjs';
import light from 'shiki/themes/github-light-default.mjs';
import { currentTheme } from '@/components/ui/theme';
import { extensionOf } from '@/lib/workspace/paths';
import { monaco } from './monaco';

const LANGUAGES = [
  { id: 'markdown', extensions: ['.md', '.mdc', '.markdown'] },
  { id: 'yaml', extensions: ['.yaml', '.yml'] },
  { id: 'json', extensions: ['.json', '.jsonc'] },
  { id: 'toml', extensions: ['.toml'] },
];

export function languageOf(path: string): string {
  const extension = extensionOf(path).toLowerCase();
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension))?.id ?? 'plaintext';
}

function followTheme(): void {
  monaco.editor.setTheme(`github-${currentTheme()}-default`);
}

export function registerColours(): void {
  // Shiki colours only the languages that Monaco already knows of.
  for (const language of LANGUAGES) monaco.languages.register(language);
  const highlighter = createHighlighterCoreSync({
    engine: createJavaScriptRegexEngine(),
    langs: [markdown, yaml, json, toml],
    themes: [light, dark],
  });
  shikiToMonaco(highlighter, monaco, { tokenizeMaxLineLength: 5000 });
  followTheme();
  new MutationObserver(followTheme).observe(document.documentElement, {
    attributeFilter: ['data-theme'],
  });
}
