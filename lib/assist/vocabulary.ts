import { formatByExtension } from '../formats/by-extension';
import type { Format } from '../formats/format';
import { frontmatter } from '../formats/frontmatter';
import { json } from '../formats/json';
import { KIND_LABELS, type Kind } from '../model/declaration';
import { type FieldSpec, specFor } from '../model/field-spec';
import { formatOf, type Host, settingsFileAt } from '../model/host';
import { definitionAt } from '../resolve/resolve';
import { judgeOf, type Session } from '../session/session';
import { CONFIG_FILE } from '../workspace/config-file';
import { configSpecs } from './config-specs';

/** The keys that one file can have on one host. */
export interface Vocabulary {
  host: Host;
  specs: readonly FieldSpec[];
  format: Format;
  /** The part of the manual that lists them. */
  docs: DocsLink;
}

export interface DocsLink {
  title: string;
  /** From the site's root. */
  path: string;
}

export function docsOf(host: Host, section: string): DocsLink {
  return {
    title: `${host.name}: ${section}`,
    path: `/docs/hosts/${host.id}/#${section.replace(' ', '-')}`,
  };
}

export function vocabularyOf(
  host: Host,
  kind: Kind,
  format: Format = kind === 'agent' ? host.formats[0] : frontmatter,
): Vocabulary {
  return {
    host,
    specs: host.fields[kind],
    format,
    docs: docsOf(host, `${KIND_LABELS[kind]} fields`),
  };
}

/** Null for a file that is neither a definition nor a settings file. */
export function vocabularyAt(session: Session, path: string): Vocabulary | null {
  if (path === CONFIG_FILE) {
    const docs = { title: CONFIG_FILE, path: '/docs/rolecall/configuration/' };
    return { host: session.situation.host, specs: configSpecs(), format: json, docs };
  }
  // A file of another host in use has that host's keys.
  const judge = judgeOf(session, path);
  const { host } = judge.resolution.situation;
  const settings = settingsFileAt(host, path);
  if (settings)
    return {
      host,
      specs: settings.fields,
      format: formatByExtension(path),
      docs: docsOf(host, 'settings'),
    };
  const kind = definitionAt(judge.resolution, path)?.kind;
  return kind ? vocabularyOf(host, kind, formatOf(host, path)) : null;
}

/** `key` as the specs spell it. There, `*` stands for a name of the user's own, such as a server's. */
export function asDeclared({ specs }: Vocabulary, key: string): string {
  const general = key.replace(/^([^.]+)\.[^.]*\./, '$1.*.');
  const [parent] = general.split('*');
  return general !== key && specs.some((spec) => spec.key.startsWith(`${parent}*`)) ? general : key;
}

/** The spec for a value. In a map whose keys are the user's own, that is the map's. */
export function specOfValue(vocabulary: Vocabulary, key: string): FieldSpec | undefined {
  const { specs } = vocabulary;
  const parent = specFor(specs, key.split('.', 1)[0] ?? '');
  return specFor(specs, asDeclared(vocabulary, key)) ?? (parent?.choices ? parent : undefined);
}
