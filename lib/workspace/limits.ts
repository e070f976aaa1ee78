const MEGABYTE = 1_000_000;

/** Input past one of these is refused. Each is well above the largest real input that we know. */
export const LIMITS = {
  definitionBytes: MEGABYTE,
  yamlDepth: 100,
  /** How much text the aliases of one YAML document may repeat, in characters. */
  yamlAliasText: 100_000,
  linkBytes: 5 * MEGABYTE,
  importFiles: 20_000,
  importBytes: 200 * MEGABYTE,
} as const;
