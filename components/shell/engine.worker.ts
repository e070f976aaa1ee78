import { METHODS } from '@/components/workspace/engine/methods';
import { serveMethods } from '@/components/workspace/engine/serve-methods';

serveMethods(METHODS);
