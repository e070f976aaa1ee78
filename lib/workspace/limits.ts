export const MEGABYTE = 1_000_000;

/** Input past one of these is refused. Each is well above the largest real input that we know. */
export const LIMITS = {
  definitionBytes: MEGABYTE,
  yamlDepth: 100,
  /** How much text the aliases of one YAML document may repeat, in characters. */
  yamlAliasText: 100_000,
  /** How many characters of one header are read again to try its fixes. A longer one gets none. */
  fixedHeaderText: 100_000,
  linkBytes: 5 * MEGABYTE,
  importFiles: 20_000,
  importBytes: 200 * MEGABYTE,
} as const;

/** The most links that Linux follows in one path. */
export const MOST_HOPS = 40;

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  const [size, unit] = bytes < MEGABYTE ? [bytes / 1000, 'kB'] : [bytes / MEGABYTE, 'MB'];
  return `${Number(size.toFixed(1))} ${unit}`;
}
