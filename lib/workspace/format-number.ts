/** 20000 as "20,000". `toLocaleString` would cost the command line a tenth of its time to start. */
export function formatNumber(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}
