import type { ReactNode } from 'react';
import type { MergedField } from '@/lib/model/declaration';

export function MergedFields({ fields }: { fields: readonly MergedField[] }): ReactNode {
  return (
    <table className="mt-5 w-full text-left">
      <caption className="eyebrow mb-1 text-left">Where each field comes from</caption>
      <tbody>
        {fields.map(({ key, text, path }) => (
          <tr
            key={`${key} ${text} ${path}`}
            className="border-t align-top max-sm:flex max-sm:flex-wrap max-sm:py-1"
          >
            <th
              scope="row"
              className="py-1 pr-3 font-mono text-xs leading-5 font-normal text-muted max-sm:py-0"
            >
              {key}
            </th>
            <td className="py-1 pr-3 wrap-anywhere max-sm:py-0">
              <span className="line-clamp-2">{text}</span>
            </td>
            <td className="py-1 font-mono text-xs leading-5 text-faint wrap-anywhere max-sm:w-full max-sm:py-0 sm:w-2/5">
              {path}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
