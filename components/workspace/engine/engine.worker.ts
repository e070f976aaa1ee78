import { METHODS } from './methods';
import { serveMethods } from './serve-methods';

serveMethods(METHODS);
