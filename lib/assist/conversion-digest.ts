// Thirty reports mostly say the same few things, so a digest says each once.
import type { ConversionPreview } from './conversions';

export interface DigestLine {
  /** Text in backticks is code. */
  text: string;
  /** The originals that it holds for. */
  paths: string[];
}

export interface DigestSection {
  title: string;
  /** The commonest first. */
  lines: DigestLine[];
}

const SECTIONS: Record<string, (conversion: ConversionPreview) => string[]> = {
  Gained: (one) => (one.ok ? one.gains : []),
  'Errors carried over': (one) => (one.ok ? one.errors : []),
  'Not converted': (one) => (one.ok ? [] : [one.reason]),
  Lost: (one) => (one.ok ? one.losses : []),
  'Fields dropped': (one) =>
    (one.ok ? one.fields : [])
      .filter(({ fate }) => fate === 'dropped')
      .map(({ key, note }) => `\`${key}\`: ${note}`),
};

export function digestOf(conversions: readonly ConversionPreview[]): DigestSection[] {
  return Object.entries(SECTIONS).flatMap(([title, sentencesOf]) => {
    const byText = new Map<string, DigestLine>();
    for (const conversion of conversions) {
      for (const text of new Set(sentencesOf(conversion))) {
        const line = byText.get(text) ?? { text, paths: [] };
        line.paths.push(conversion.path);
        byText.set(text, line);
      }
    }
    const lines = [...byText.values()].sort((a, b) => b.paths.length - a.paths.length);
    return lines.length > 0 ? [{ title, lines }] : [];
  });
}

/** For a pull request or a note to the team. */
export function digestAsMarkdown(summary: string, digest: readonly DigestSection[]): string {
  const sections = digest.map(({ title, lines }) => {
    const items = lines.flatMap(({ text, paths }) => [
      `- ${text}`,
      ...paths.map((path) => `  - \`${path}\``),
    ]);
    return `## ${title}\n\n${items.join('\n')}`;
  });
  return `${[summary, ...sections].join('\n\n')}\n`;
}
