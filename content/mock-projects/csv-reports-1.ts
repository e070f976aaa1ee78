// Published as csv-reports@1. Links depend on these exact bytes.
export default {
  'data/README.md': `# Sales data

One file a month, one row an order.

- \`order_id\` is unique.
- \`region\` is a code from \`regions.csv\`.
- \`amount\` is in euros and is never blank.

\`bash scripts/totals.sh data/sales-2026-02.csv\` prints the total of each region.
Finished reports go in \`reports/\`.
`,
  'data/regions.csv': `code,name,manager
N,North,Ines
S,South,Tomas
W,West,Amara
`,
  'data/sales-2026-01.csv': `order_id,date,region,product,amount
1001,2026-01-05,N,Desk lamp,40.00
1002,2026-01-09,S,Floor lamp,95.00
1003,2026-01-14,W,Bulb pack,12.50
1004,2026-01-21,N,Floor lamp,95.00
1005,2026-01-28,S,Desk lamp,20.00
`,
  'data/sales-2026-02.csv': `order_id,date,region,product,amount
1006,2026-02-02,W,Desk lamp,60.00
1007,2026-02-06,N,Bulb pack,25.00
1007,2026-02-06,N,Bulb pack,25.00
1008,2026-02-11,S,Floor lamp,
1009,2026-02-17,E,Desk lamp,20.00
1010,2026-02-24,S,Floor lamp,190.00
`,
  'reports/2026-01.md': `# Sales, January 2026

| Region | Orders | Total |
|---|---|---|
| North | 2 | 135.00 |
| South | 2 | 115.00 |
| West | 1 | 12.50 |

No faults were found in the data.
`,
  'scripts/totals.sh': `#!/bin/bash
# Prints the total of each region in one month's file.
awk -F, 'NR > 1 { total[$3] += $5 } END { for (r in total) printf "%s %.2f\\n", r, total[r] }' "$1" | sort
`,
};
