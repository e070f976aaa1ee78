export interface CaseFiles {
  files?: Record<string, string>;
  /** Further files, with `{n}` as 01, 02 and so on. */
  generate?: { count: number; path: string; content: string };
}

export function textsOfCase({ files = {}, generate }: CaseFiles): Record<string, string> {
  const texts = { ...files };
  for (let n = 1; generate && n <= generate.count; n++) {
    const fill = (text: string): string => text.replaceAll('{n}', String(n).padStart(2, '0'));
    texts[fill(generate.path)] = fill(generate.content);
  }
  return texts;
}
