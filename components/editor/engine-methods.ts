export { loadReport } from '@/lib/resolve/load-report';
