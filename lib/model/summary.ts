import * as z from 'zod';
import type { Host, Limit, ReadingDifference } from './host';

/** A host as plain data, for code that must not load the engine. */
export interface HostSummary {
  id: string;
  name: string;
  /** JSON Schemas with titles, descriptions and defaults, from which controls are derived. */
  options: z.core.JSONSchema.JSONSchema;
  request: z.core.JSONSchema.JSONSchema;
  readingDifferences: readonly ReadingDifference[];
  limits: readonly Limit[];
}

export function summaryOf(host: Host): HostSummary {
  const { id, name, readingDifferences, limits } = host;
  // A copy, because zod attaches a hidden property that cannot be sent to a page.
  const schemaOf = (schema: z.ZodType): z.core.JSONSchema.JSONSchema =>
    structuredClone({ ...z.toJSONSchema(schema, { io: 'input' }) });
  return {
    id,
    name,
    options: schemaOf(host.options),
    request: schemaOf(host.request),
    readingDifferences,
    limits,
  };
}
