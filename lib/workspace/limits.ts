const MEGABYTE = 1_000_000;

/** Input past one of these is refused. Each is well above the largest real input that we know. */
export const LIMITS = {
  definitionBytes: MEGABYTE,
  yamlDepth: 100,
  /** How many nodes the aliases of one YAML document may expand to. */
  yamlAliasNodes: 100,
  linkBytes: 5 * MEGABYTE,
  importFiles: 20_000,
  importBytes: 200 * MEGABYTE,
} as const;
