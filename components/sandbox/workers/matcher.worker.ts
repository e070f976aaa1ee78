import { expose } from 'comlink';
import { matchingLines } from '@/lib/sandbox/matcher';

expose(matchingLines);
